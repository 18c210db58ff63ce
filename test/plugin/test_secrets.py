import json

import pytest
from playbook_action_lib.secrets.feed import Feed
from playbook_action_lib.secrets.plaintexts import entry_for


@pytest.mark.parametrize(
    ("plaintext", "as_variables", "entry"),
    [
        (b"a: {b: [value]}", True, {"values": ["value"]}),
        (b"a: value", False, {"values": ["value"], "file": "a: value"}),
        (b"web1 password=hunter22", True, {"values": ["password=hunter22"], "file": "web1 password=hunter22"}),
        (b"\0\1", False, {"binary": "AAE="}),
        (b"x" * 1_000_001, False, {"tooLarge": True}),
        (b"\0" * 1_000_001, False, {"largeBinary": True}),
    ],
    ids=["variables", "a file", "an inventory", "binary", "too large", "large and binary"],
)
def test_a_plaintext_is_taken_apart(plaintext, as_variables, entry):
    assert entry_for(plaintext, as_variables) == entry


def test_workers_send_a_plaintext_once(tmp_path):
    path = tmp_path / "feed"
    path.touch()
    for _ in range(3):
        Feed(str(path)).send_plaintext(b"a: value", True)
    assert json.loads(path.read_text()) == {"values": ["value"]}
