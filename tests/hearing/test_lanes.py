import queue
import threading

from voice_host.hearing.lanes import Lanes, give_way


def test_slow_work_waits_for_quick_work_and_then_goes_on():
    lanes, done = Lanes(), queue.SimpleQueue()
    quick_began, slow_began, quick_may_end = (threading.Event() for _ in range(3))
    lanes.quick(lambda: (quick_began.set(), quick_may_end.wait(20), give_way(), done.put("quick")))
    assert quick_began.wait(20)
    lanes.slow(lambda: (slow_began.set(), give_way(), done.put("slow")))
    assert slow_began.wait(20)
    quick_may_end.set()
    assert [done.get(timeout=20), done.get(timeout=20)] == ["quick", "slow"]
