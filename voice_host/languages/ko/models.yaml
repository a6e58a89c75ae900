# Fetching, checking and keeping speech models.
labels:
  models.downloading: "{name} 내려받는 중"
  models.preparing: "{name} 준비하는 중"
  models.importing: "{name} 가져오는 중"
  models.waiting: "{name} 모델을 내려받고 있는 다른 Voice Host를 기다리는 중"
  models.fetching_again: "{name} 모델이 손상되어 다시 내려받습니다({fault})"
