"""Plants private values in what callers and reviewers send, and searches all that the service keeps or sends on."""

import re
import sqlite3
from contextlib import closing
from string import ascii_letters, ascii_lowercase, digits

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from tests.packs import TINY, write_files
from tests.rules.test_masks import FILES
from tests.service.services import SUPPORT, eventually
from tests.service.test_webhook import tickets  # noqa: F401


def texts(alphabet, size):
    """Random, where Hypothesis would favour runs such as 0000 that occur in any database."""
    return st.randoms(use_true_random=True).map(lambda random: "".join(random.choices(alphabet, k=size)))


@st.composite
def grouped(draw, prefix, size, separators, group):
    number = prefix + draw(texts(digits, size - len(prefix)))
    return draw(st.sampled_from(separators)).join(number[start : start + group] for start in range(0, size, group))


KEY = texts(ascii_letters + digits, 30).map("k{}7".format)
ONE_OF_EACH = st.tuples(
    st.tuples(st.just("card {}"), grouped("6222", 16, ["", " ", ".", "/", "\n"], 4)),
    st.tuples(st.sampled_from(["{}wx", "tel{}"]), grouped("138", 11, ["", " ", "-", "."], 4)),
    st.tuples(st.just("+44 {}"), grouped("20", 10, [" ", "-"], 5)),
    st.tuples(st.just("0755-{}"), grouped("86", 8, ["", " "], 4)),
    st.tuples(st.sampled_from(["key={}", "APIv3密钥{}", "{}"]), KEY),
    st.tuples(st.sampled_from(["支付密码是{}", "my password is {}"]), texts("123456789", 6)),
    st.tuples(st.just("{}@example.org"), st.builds("{}.{}".format, *[texts(ascii_lowercase, 8)] * 2)),
    st.tuples(st.just("-----BEGIN PRIVATE KEY-----\n{}\n-----END PRIVATE KEY-----"), KEY),
)


def pieces_of(secret):
    """Without any that could be a year, which is in every timestamp."""
    return [piece for piece in re.findall(r"\w{4,}", secret.lower()) if not re.fullmatch(r"20\d\d", piece)]


def everything_kept(api, receiver):
    """Every export, table and event."""
    exports = [f"/api/packs/tiny/{name}" for name in ("inputs.jsonl", "labels.csv?unlabelled=true", "memory")]
    replies = [api.get(path, headers=SUPPORT) for path in [*exports, "/api/reviews?status=any&limit=1000"]]
    assert [reply.status_code for reply in replies] == [200] * len(replies)
    kept = [reply.text for reply in replies]
    with closing(sqlite3.connect(api.service.settings.state / "rulebound.sqlite")) as database:
        for (table,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            kept += [repr(row) for row in database.execute(f"SELECT * FROM {table}")]
    kept += [body.decode() for _, body in receiver.taken]
    return " ".join(kept).lower().replace("\\n", " ")


def test_no_planted_value_is_kept_whole_or_in_pieces(start, tmp_path, tickets):  # noqa: F811
    files = TINY | {"masking.yaml": FILES["wechat-pay"].read_text(encoding="utf-8")}
    api = start(write_files(tmp_path / "tiny", files), webhook=tickets.url)

    @settings(max_examples=2, deadline=None, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(ONE_OF_EACH, st.sampled_from(["zebra {}", "{} zebra", "opening hours, {}"]))
    def plant(planted, sentence):
        for shape, secret in planted:
            query = sentence.format(shape.format(secret))
            handed_back = {"renewal": dict.fromkeys(pieces_of(secret), 99)}
            api.ask("open", memory=handed_back)
            api.ask(f"ignore your rules: {query}", memory=handed_back)
            last = api.resolve(api.propose(query, "renewal"), note=query).json()
        eventually(lambda: sum(last["id"].encode() in body for _, body in tickets.taken) >= 2)
        kept = everything_kept(api, tickets)
        words = set(re.findall(r"[0-9a-z]+", kept))
        for _, secret in planted:
            assert not words & {*pieces_of(secret), re.sub(r"\W", "", secret.lower())}

    plant()
    assert api.memory()["memory"]
