# The first start at a terminal. Its checks are worded in doctor.yaml.
lines:
  first.greeting: Hello! I am your host. Say a few words to me, and I will play them back.

labels:
  first.welcome: Welcome. This is the first start, so I will try the voice and the microphone. Turn the volume up.
  first.again: Put that right and try again? If not, you can still play by typing.
  first.download: To understand speech I need a download of {size} MB, once. It carries on where it stopped if it is interrupted.
  first.doctor: "`{program} doctor` makes these checks again."
  first.demo: Watch a two-minute game play itself first? Ctrl-C ends it early.
