# Saved parties.
labels:
  saved.finished: 끝남
  saved.not_begun: 시작 전
  saved.lost.none: 잃어버린 기록은 없어요
  saved.lost.unknown: 뒤쪽 기록이 사라졌을 수 있어요
  saved.lost.one: 마지막 기록 하나가 사라졌어요
  saved.lost.several: 마지막 기록 {count}개가 사라졌어요
  saved.recovered: "저장된 게임이 손상되어 있었고, {damage}. 손상된 파일은 여기에 보관했어요: {path}"
