"""What the computer players know about words, as hint-givers and as dreamers."""
