dicht:
  chillies: ask
  discard: true
  cycles: 1
