"""What the `ko-digits` recordings hold, which is not what their labels say.

The labels run 영, 일 … 구. To Whisper small, every speaker counts 하나, 둘 … 열 instead, with 열 filed
under 영, and one speaker's takes are all filed one too low. Nobody has checked this by ear.
"""

from testbed.conditions import Recording

_LABELS = "영일이삼사오육칠팔구"
_FILED_ONE_TOO_LOW = "s3"


def as_labelled(recording: Recording) -> int:
    return _LABELS.index(recording.text)


def as_said(recording: Recording) -> int:
    return as_labelled(recording) + (recording.speaker == _FILED_ONE_TOO_LOW) or 10
