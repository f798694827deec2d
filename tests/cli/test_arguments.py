import pytest

import rulebound


@pytest.mark.parametrize("command", ["run", "evaluate", "calibrate", "diff", "init"])
def test_a_refusal_names_the_option_that_opens_the_file(cli, tiny_folder, tmp_path, command):
    file = tmp_path / "questions.csv"
    file.write_bytes("问题,意图\n何时开门,hours\n".encode("utf-32-le"))
    call = {
        "diff": [tiny_folder, tiny_folder, "--inputs", file],
        "init": [tmp_path / "new", "--from", file],
    }.get(command, [tiny_folder, file])
    refused = cli(command, *call)
    assert refused.status
    assert "--encoding" in refused.out + refused.err
    opened = cli(command, *call, "--encoding", "utf-32-le")
    assert opened.status == (command == "calibrate")  # One row supports no threshold.
    assert "--encoding" not in opened.out + opened.err


def test_an_unknown_encoding_is_a_wrong_call(cli, tiny_folder):
    done = cli("run", tiny_folder, "-", "--encoding", "klingon")
    assert (done.status, done.out) == (2, "")
    assert "`klingon`" in done.err


def test_load_takes_the_encoding_of_its_records(tmp_path):
    file = tmp_path / "records.json"
    file.write_bytes("{}".encode("utf-32-le"))
    assert rulebound.load("invoice-exceptions", records=file, encoding="utf-32-le").name
    with pytest.raises(rulebound.InputError, match="encoding="):
        rulebound.load("invoice-exceptions", records=file)
