# The speech models that Voice Host can fetch.
