from tests.toys import python

FORK_DURING_A_PAUSE = """
import gc, os, threading
from nlupipe.core.garbage import collector_paused

paused, done = threading.Event(), threading.Event()

def parse():
    with collector_paused():
        paused.set()
        done.wait()

def collects_in_child():
    if (child := os.fork()) == 0:
        os._exit(gc.isenabled())
    return os.waitpid(child, 0)[1] != 0

thread = threading.Thread(target=parse)
thread.start()
paused.wait()
print(gc.isenabled(), collects_in_child())
done.set()
thread.join()
gc.disable()
print(collects_in_child())
"""


def test_a_forked_child_collects_garbage_unless_the_program_turned_that_off():
    assert python("-c", FORK_DURING_A_PAUSE).stdout.split() == ["False", "True", "False"]
