dream:
  night_seconds: 30
