import pytest
from playbook_action_lib.ssh.pinning import through_wrapper

WRAPPER = "/step/bin/ssh"


@pytest.mark.parametrize(
    ("command", "rewritten"),
    [
        ("/usr/bin/ssh host", f"env PLAYBOOK_ACTION_SSH=/usr/bin/ssh {WRAPPER} host"),
        ("sshpass -d3 /usr/bin/sftp host", f"sshpass -d3 /usr/bin/sftp -S {WRAPPER} host"),
        ("ssh host", "ssh host"),
        ("cat /usr/bin/ssh", "cat /usr/bin/ssh"),
    ],
)
def test_an_ssh_named_by_its_path_goes_through_the_wrapper(command, rewritten):
    assert through_wrapper(WRAPPER, command.split()) == rewritten.split()


def test_with_no_wrapper_it_does_not_start():
    with pytest.raises(OSError, match="known_hosts cannot be enforced"):
        through_wrapper("", ["/usr/bin/ssh", "host"])
