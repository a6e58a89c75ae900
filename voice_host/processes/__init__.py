"""Child processes, for native libraries that may hang, crash or chatter."""
