# Between one game and the next, and players who come and go.
phrases:
  correct_scores: [점수 고쳐 줘, 점수 고쳐, 점수 고치자, 점수 수정, 점수 정정, 점수가 틀렸어, 점수 틀렸어, 점수 잘못됐어, 되돌려 줘]
  change_players: [참가자 바꿔 줘, 참가자 바꿔, 참가자 변경, 사람 바꿔, 멤버 바꿔, 자리 바꿔]
  # After the host's name.
  new_deal: [다시 나눠 줘, 다시 나눠, 새로 나눠 줘, 다시 섞어, 다시 섞어 줘, 다시 돌려 줘]
  keep_deal: [그대로 하자, 그대로 할게]
  # Anywhere in a sentence. One of the first with one of the second asks for a correction.
  the_scores: [점수, 결과, 합계]
  is_wrong: [잘못, 틀렸, 틀린, 틀려, 이상해, 이상한, 안 맞, 고쳐, 고치]
  who_won: [누가 이겼, 누가 우승, 우승자, 몇 승]

lines:
  evening.tally: "{count:#판}을 한 지금, 우승 횟수예요."
  evening.wins: "{name!p} {count:#번}."
  evening.stays: 기다리고 있을게요. 언제든 "{host}, 한 판 더", 끝내려면 "{host}, 종료"라고 하세요.
  evening.can_do: 잘 못 알아들었어요. 한 판 더 하거나, 다른 게임을 하거나, 참가자를 바꾸거나, 끝낼 수 있어요.
  evening.help: 제 이름 뒤에 "한 판 더", "다른 게임", "참가자 바꿔 줘", "점수 고쳐 줘", "종료"라고 할 수 있어요.
  evening.confirm_end: 오늘은 여기까지 할까요? 네, 아니요로 답해 주세요.
  evening.nothing_to_correct: 이번 점수에는 제가 잘못 들었을 만한 것이 없어요.
  left: "{name!p:이/가} 나갔어요."
  is_back: "{name!p:이/가} 돌아왔어요."
  last_person: 한 분은 남아 있어야 해요. 끝내려면 "{host}, 종료"라고 하세요.
  secret_seen: 다른 사람이 {name!p}의 카드를 봤을 수 있어요. 새로 하려면 "{host}, 다시 나눠 줘"라고 하세요.
  new_deal: 다시 나눌게요.

labels:
  terminal.confirm_end: 오늘은 여기까지 할까요?
  terminal.left: "나간 사람: {names}"
  terminal.key.rematch: 한 판 더
  terminal.key.other_game: 다른 게임
  terminal.key.correct_scores: 점수 고치기
  terminal.key.new_deal: 다시 나누기
  terminal.key.leave: 나가기
  terminal.key.rejoin: 돌아오기
