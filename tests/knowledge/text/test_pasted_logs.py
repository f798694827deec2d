import pytest

from rulebound.core.text.normalise import normalise
from rulebound.knowledge.text import pasted_logs
from rulebound.knowledge.text.language import default_language
from rulebound.knowledge.text.pasted_logs import Focus, KnownErrors
from tests.pasted_logs import logs, printed_logs

ERROR = "打印机卡纸 paper_jam 失败"
LOGS = {shape: normalise(log) for shape, log in logs("包裹已发出 parcel shipped", ERROR).items()}
QUESTIONS = ["怎么修改密码", "修改密码", "how do i reset my password?", '返回 {"code":"locked"} 是账号被锁了吗']
each_log = pytest.mark.parametrize("log", LOGS.values(), ids=LOGS)


@pytest.fixture(params=[1, 2], ids=["format 1", "format 2"])
def find_focus(request):
    return lambda text: pasted_logs.find_focus(text, default_language(request.param))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "怎么修改密码",
        "我上周买的打印机一直连不上网络,重启过路由器也换过网线。\n" * 2 + "客服让我等消息,可是到现在没有人联系我。" * 9,
        '打印的时候返回\n{"code": "paper_jam", "message": "' + "the tray is blocked " * 4 + '"}',
        "on 2026-03-01 10:20:07 i paid for a printer.\n" + "it has not come, and nobody replies. " * 3,
        "我在 2026-03-01 10:20:07 买的打印机一直连不上网络," + "重启过路由器也换过网线,客服让我等消息。" * 6,
    ],
)
def test_a_text_with_no_log_is_all_question(find_focus, text):
    assert find_focus(text) == Focus(text)


@each_log
@pytest.mark.parametrize("question", QUESTIONS)
@pytest.mark.parametrize("layout", ["{question}\n{log}", "{log}\n\n{question}", "你好\n{question}\n{log}\n谢谢"])
def test_a_question_is_found_beside_a_log(find_focus, log, question, layout):
    focus = find_focus(layout.format(question=question, log=log))
    assert focus.question.removeprefix("你好\n") == question


@each_log
def test_format_1_leaves_the_log_of_a_plain_question_unread(log):
    text = f"怎么修改密码\n{log}"
    assert pasted_logs.find_focus(text, default_language(1)).faults == ()
    assert ERROR in pasted_logs.find_focus(text, default_language(2)).faults[0]


@pytest.mark.parametrize("shape", ["service", "service on one line", "levels", "java", "python", "json", "json lines"])
def test_a_log_may_start_on_the_line_of_the_question(find_focus, shape):
    assert find_focus(f"怎么修改密码 {LOGS[shape]}").question == "怎么修改密码"


@pytest.mark.parametrize("shape", ["service", "levels", "java", "json", "indented json", "json lines", "xml"])
@pytest.mark.parametrize("gap", [" ", "  "])
def test_a_question_may_follow_on_the_last_line_of_a_log(find_focus, shape, gap):
    assert find_focus(f"{LOGS[shape]}{gap}怎么修改密码").question.lstrip("] ") == "怎么修改密码"


@pytest.mark.parametrize("shape", ["levels", "python"])
@pytest.mark.parametrize(
    ("error", "question"),
    [
        ("connection refused by peer", "修改密码"),
        ("connection refused by peer", "how do i reset my password?"),
        ("illegal key size", "wifi密码错误 怎么改"),
        (ERROR, "怎么修改密码"),
        (ERROR, "密码忘了"),
        (ERROR, "how do i reset my password?"),
    ],
)
def test_a_question_may_follow_an_error_in_free_text(find_focus, shape, error, question):
    assert find_focus(normalise(f"{logs('shipped', error)[shape]} {question}")).question == question


@pytest.mark.parametrize("error", ["打印失败 请检查纸盒", "print failed: 纸盒已空", "jam 纸盒已空"])
def test_the_rest_of_an_error_is_no_question(find_focus, error):
    assert find_focus(normalise(logs("shipped", error)["levels"])) == Focus("", (error,))


@pytest.mark.parametrize("question", ["打印的时候抛异常了", "打印报错如下:", "my printer throws an exception"])
def test_a_question_that_announces_an_error_keeps_it(find_focus, question):
    focus = find_focus(f"{question}\n{LOGS['java']}")
    assert (focus.question, focus.announces_fault) == (question, True)
    assert [fault.removeprefix("java.lang.") for fault in focus.faults] == [f"runtimeexception: {ERROR}"]


@each_log
@pytest.mark.parametrize("lead", ["", "帮我看看这个报错\n", "what does this error mean?\n"])
def test_without_a_subject_the_error_speaks(find_focus, log, lead):
    focus = find_focus(lead + log)
    assert ERROR in (focus.question or focus.faults[0])
    assert "2026" not in focus.question + "".join(focus.faults)


@pytest.mark.parametrize("shape", ["service", "json", "xml"])
def test_a_quoted_error_may_be_the_question(find_focus, shape):
    assert find_focus("login: password is invalid\n" + LOGS[shape]).question == "login: password is invalid"


def test_a_question_that_points_at_the_log_keeps_its_errors(find_focus):
    assert find_focus("升级以后就这样了\n" + LOGS["service"]) == Focus("升级以后就这样了", (ERROR,))


def test_an_error_that_repeats_with_other_numbers_counts_once(find_focus):
    log = "\n".join(f"10:00:{n:02} error job {n} failed" for n in range(50))
    assert find_focus(log) == Focus("", ("job 0 failed",))


def test_everyday_wording_is_no_subject():
    assert default_language(1).subject_phrases("请问我的打印机为什么 paper_jam 了, can you help") == [
        "打印机",
        "paper_jam",
    ]


PRINTED = printed_logs("tuning", "包裹已发出 parcel shipped", "纸盒已空 the tray is empty")


@pytest.mark.parametrize("shape", PRINTED)
@pytest.mark.parametrize("layout", ["{question}\n{log}", "{log}\n{question}"])
@pytest.mark.parametrize("question", ["打印机一开机就不动", "printer stops at once"])
def test_the_logs_of_real_programs_are_told_from_the_question(shape, layout, question):
    language = default_language(2)
    text = normalise(layout.format(question=question, log=PRINTED[shape]))
    focus = pasted_logs.find_focus(text, language, KnownErrors(["tray is empty"], language))
    assert question in focus.question
    assert "parcel" not in focus.question and "tray" not in focus.question
    assert "tray is empty" in focus.faults


def test_a_facts_code_is_no_error_in_a_quiet_line_or_a_frame_or_when_short():
    known = KnownErrors(["PAPER_JAM", "401"], default_language(2))
    quiet = ["10:00:01 info watching for paper_jam", "at shop.paperjam(shop.java:9)", "10:00:02 warn took 401 ms"]
    assert known.found_in(quiet) == []
    assert known.found_in(["10:00:03 info call failed: paper jam", "?? paper_jam"]) == ["paper_jam"]
    assert KnownErrors(["PAPER_JAM"], default_language(1)).found_in(["?? paper_jam"]) == []


def test_an_error_may_be_only_a_number():
    text = normalise(logs("shipped", "40029")["levels"])
    assert pasted_logs.find_focus(text, default_language(2)).faults == ("40029",)
