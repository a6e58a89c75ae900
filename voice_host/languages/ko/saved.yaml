# Saved parties.
labels:
  saved.finished: 끝남
  saved.not_begun: 시작 전
  saved.lost.none: 잃어버린 기록은 없어요
  saved.lost.unknown: 뒤쪽 기록이 사라졌을 수 있어요
  saved.lost.one: 마지막 기록 하나가 사라졌어요
  saved.lost.several: 마지막 기록 {count}개가 사라졌어요
  saved.recovered: "저장된 게임이 손상되어 있었고, {damage}. 손상된 파일은 여기에 보관했어요: {path}"
  saved.in_play: "{party} 게임은 다른 Voice Host에서 진행 중이에요. 그쪽을 먼저 종료해 주세요."
  saved.newer: "{party} 게임은 더 새로운 Voice Host에서 저장했어요(형식 {format}, 이 버전은 {known}까지 읽어요). 업그레이드하거나 `{program} parties`에서 다른 게임을 골라 주세요."
  saved.over: "{party} 게임은 이미 끝났어요. 점수는 `{program} parties show {party}` 명령으로 볼 수 있어요."
  saved.past_recovery: "{party} 게임이 손상되어 기록을 하나도 되살리지 못했어요. 파일은 {path}에 보관했어요. `{program} parties`에서 다른 게임을 고르거나 `{program}`로 새로 시작해 주세요."
  saved.none_unfinished: 이어서 할 게임이 없어요. `{program}`로 새로 시작해 주세요.
  saved.none_with_id: ID가 {party}인 게임은 없어요. `{program} parties`에 나오는 대로 적어 주세요.
  saved.several_with_id: ID가 {party}인 게임이 {count}개예요. `{program} parties`에 나오는 대로 적어 주세요.
  saved.unreadable: 읽을 수 없어요({cause}). 권한을 확인하고, 다른 프로그램에서 열려 있다면 닫아 주세요.
  saved.undeletable: 지울 수 없어요({cause}). 폴더의 권한을 확인해 주세요.

  # Tables. A game adds headings and terms of its own. Scripts read the English terms, in CSV and JSON.
  saved.heading.id: ID
  saved.heading.party: 게임 번호
  saved.heading.played: 날짜
  saved.heading.game: 게임
  saved.heading.language: 언어
  saved.heading.state: 상태
  saved.heading.damaged: 손상
  saved.heading.players: 참가자
  saved.heading.scores: 점수
  saved.heading.player: 이름
  saved.heading.points: 점수
  saved.heading.result: 결과
  saved.heading.card: 카드
  saved.term.winner: 우승
  saved.term.unknown: 알 수 없음

  # `voice-host parties`.
  parties.help.list: 최근 것부터 나열합니다 (기본 동작)
  parties.help.show: 게임의 점수와 라운드를 보여 줍니다
  parties.help.export: 같은 내용을 .txt, .csv, .json 파일로 저장합니다
  parties.help.delete: 게임을 완전히 지웁니다
  parties.help.party: 목록에 나오는 ID, 또는 그 끝의 여섯 글자
  parties.help.file: 아직 없는 파일
  parties.help.secrets: 진행 중인 역할과 카드, 손패도 넣습니다
  parties.none: 저장된 게임이 없어요.
  parties.kept_in: "게임 저장 위치: {path}"
  parties.set_aside: "손상된 파일 보관 위치: {path}"
  parties.newer: 더 새로운 버전에서 저장함
  parties.unopened: 열 수 없음
  parties.damaged: 손상됨
  parties.and_damaged: "{state}, 손상됨"
  parties.and_in_play: "{state}, 진행 중"
  parties.unreadable: 손상되어 기록을 하나도 읽을 수 없어요. 백업에서 되살리거나 지워 주세요.
  parties.secrets_left_out: 아직 비밀인 내용은 뺐어요. --secrets로 볼 수 있지만, 이번 라운드의 비밀이 드러나요.
  parties.no_format: 확장자로 형식을 알 수 없어요. {endings} 중 하나로 끝나는 이름을 써 주세요.
  parties.file_exists: 이미 있는 파일이에요. 다른 이름을 쓰거나 먼저 지워 주세요.
  parties.written: "게임을 파일로 저장했어요: {path}"
  parties.deleted: "{party} 게임을 지웠어요."
