# Reading and checking word lists, and the `words` command.
labels:
  # The whole file.
  words.no_deck: "{language} 언어의 덱은 없어요. 다음 중에서 골라 주세요: {choices}."
  words.empty: 단어가 하나도 없어요. 한 줄에 한 단어씩 적어 주세요.
  words.too_many: 단어가 {most:,}개를 넘어요. 더 짧은 목록으로 나눠 주세요.
  words.too_many_lines: "{most:,}줄이 넘어요. 빈 줄을 지우거나 목록을 나눠 주세요."
  words.other_language: 이 덱의 언어("{stated}")가 고른 언어("{wanted}")와 달라요. --lang {stated} 옵션을 쓰거나 다른 덱을 골라 주세요.
  words.markup: 웹 페이지나 XML 파일이에요. 일반 텍스트나 CSV, xlsx로 저장해 주세요.
  words.unread_kind: "{kind:이에요/예요}. 일반 텍스트나 CSV, 암호 없는 xlsx로 저장해 주세요."
  words.kind.old_office: 옛 오피스 파일(xls, doc)이거나 암호가 걸린 통합 문서
  words.kind.rtf: 서식 있는 텍스트(RTF) 파일
  words.kind.pdf: PDF 파일

  # One word and its lists.
  words.no_word: 이 항목에는 단어가 없어요. 단어를 적거나 항목을 지워 주세요.
  words.unsayable: "{word}에는 소리 내어 읽을 글자가 없어요. 단어로 적거나 지워 주세요."
  words.several_words: "{word:은/는} 여러 단어로 보여요. 한 줄에 하나씩 적고, 구분자는 한 가지만 써 주세요."
  words.several_lines: "{word:이/가} 여러 줄에 걸쳐 있어요. 한 행에 한 단어씩 적어 주세요."
  words.too_long: "{word:은/는} {most}자를 넘어요. 줄이거나 지워 주세요."
  words.control_character: "{word}에 제어 문자가 들어 있어요. 다시 입력해 주세요."
  words.garbled: '{word}의 글자가 전에 저장할 때 사라졌거나 깨졌어요. 다시 입력하고 UTF-8로 저장해 주세요(엑셀에서는 "CSV UTF-8").'
  words.sheet_error: "{word:은/는} 스프레드시트의 오류 값이에요. 수식 대신 단어를 입력해 주세요."
  words.easy_unclear: '"쉬움" 값이 {text:으로/로} 되어 있어요. 예나 아니요로 적거나 비워 두세요.'
  words.list_too_long: 이 단어의 목록 하나에 항목이 {most}개를 넘어요. 줄여 주세요.
  words.one_entry: "{text:은/는} 한 항목으로 읽었어요. 항목 사이에는 |를 넣어 주세요."
  words.merged: "{word:은/는} {line}번째 줄에 이미 있어서 하나로 합쳤어요."

  # Plain text and tables.
  words.too_many_columns: 이 행은 열이 {most}개를 넘어요. 한 행에 한 단어씩 적어 주세요.
  words.line_too_long: 이 줄은 너무 길어요. 한 줄에 한 단어씩 적어 주세요.
  words.stray_tabs: 이 줄은 다른 줄과 달리 탭으로 나뉘어 있어요. 구분자는 한 가지만 써 주세요.
  words.other_separator: "{text:은/는} 머리글과 다른 방식으로 나뉘어 있어요. 구분자는 한 가지만 써 주세요."
  words.quote_stays_open: 따옴표가 {line}번째 줄까지 열려 있어요. 칸 끝에서 닫고, 칸 안의 따옴표는 ""로 적어 주세요.
  words.quote_not_closed: 칸이 끝나는 곳에서 따옴표가 닫히지 않았어요. 칸 끝에서 닫고, 칸 안의 따옴표는 ""로 적어 주세요.
  words.unknown_column: '{name} 열은 모르는 열이에요. 혹시 "{meant}" 열인가요?'
  words.unused_column: "{name} 열은 쓰지 않아요."
  words.no_word_column: 이름이 "단어"인 열이 없어요. 단어가 든 열에 그 이름을 붙여 주세요.
  words.column_twice: '"{name}" 열이 둘 이상이에요. 하나만 남겨 주세요.'
  words.unnamed_column: "{text:이/가} 이름 없는 {column}번째 열에 있어요. 열에 이름을 붙이거나, 한 칸 안에서 항목 사이에 |를 넣어 주세요."
  words.no_header: '{text:은/는} 여러 부분으로 나뉘는데, 각각 무엇인지 알려 주는 머리글이 없어요. 한 줄에 한 단어씩 적거나 "단어", "동의어", "번역" 열로 된 머리글을 넣어 주세요.'
  words.above_header: "{text:이/가} {line}번째 줄의 머리글보다 위에 있어요. 머리글을 맨 위로 옮기거나, 제목 아래에 빈 행을 넣어 주세요."
  words.header_sunk: 머리글이 목록 한참 아래에 있어요. 맨 위로 옮겨 주세요.
  words.second_header: 열이 다른 두 번째 머리글이 있어요. 머리글은 맨 위에 하나만 남겨 주세요.
  words.header_or_word: "{text:이/가} 제목 아래의 머리글인지 게임에 쓸 단어인지 알 수 없어요. 제목 아래에 빈 줄을 넣거나, 이 단어를 더 아래로 옮겨 주세요."
  words.header_repeated: 머리글이 또 나와서 건너뛰었어요.
  words.read_as_header: "{text:은/는} 단어가 아니라 머리글로 읽었어요."
  words.title_or_word: "{text:은/는} 단어로 읽었어요. 제목이라면 앞에 #을 붙여 주세요."
  words.title_skipped: "{text:은/는} 제목으로 보고 건너뛰었어요."
  words.comment_skipped: "{text:은/는} 소제목이나 주석으로 보고 건너뛰었어요."
  words.row_skipped: "{text:은/는} 그 행에 단어가 없어서 건너뛰었어요."
  words.bullets: 이 줄부터 글머리 기호와 번호는 빼고 읽었어요.

  # Decks in YAML or JSON.
  words.no_cards: '"cards:" 줄이 없어요. 카드들 위에 그 줄을 넣고, 카드마다 "- word: "로 시작해 주세요.'
  words.cards_not_a_list: '카드가 목록으로 되어 있지 않아요. 카드마다 "- word: "로 시작해 주세요.'
  words.card_is_a_list: '카드 하나가 목록으로 되어 있어요. "- word: " 뒤에 단어를 적어 주세요.'
  words.space_missing: '콜론 뒤에 공백이 없어요. "- word: " 뒤에 단어를 적어 주세요.'
  words.bad_language: 언어가 두 글자 코드가 아니에요. "en"이나 "ko"로 적어 주세요.
  words.bad_format: '형식이 버전 번호가 아니에요. "format: {format}"처럼 적어 주세요.'
  words.newer_format: 이 덱은 {stated}번 형식인데, 지금 쓰는 Voice Host는 {format}번 형식을 읽어요. Voice Host를 업데이트해 주세요.
  words.outside_cards: "{name} 항목이 카드 밖에 있어요. 카드 아래로 들여써 주세요."
  words.unknown_name: '{name} 항목은 모르는 항목이에요. 혹시 "{meant}" 항목인가요?'
  words.unused_name: "{name} 항목은 쓰지 않아요."
  words.wrong_shape: "{name} 항목의 형태가 맞지 않아요. {wanted} 적어 주세요."
  words.shape.list: "[하나, 둘] 같은 단어 목록으로"
  words.shape.one: 값 하나를 한 번만

  # Workbooks.
  words.not_a_workbook: xlsx 통합 문서가 아니라 압축 파일이나 다른 문서예요. xlsx나 CSV로 저장해 주세요.
  words.workbook_damaged: 통합 문서가 손상됐어요. 스프레드시트 프로그램에서 열어 다시 저장해 주세요.
  words.workbook_too_large: 압축을 풀면 한도({limit})를 넘어요. 목록만 새 통합 문서에 복사해 주세요.
  words.too_many_cells: 셀이 너무 많아요. 목록만 새 통합 문서에 복사해 주세요.
  words.cells_spread: 셀이 {most:,}칸보다 넓게 퍼져 있어요. 목록만 새 통합 문서에 복사해 주세요.
  words.sheet_claims: 시트 하나의 범위가 {rows:,}행 {columns:,}열로 되어 있어요. 목록만 새 통합 문서에 복사해 주세요.
  words.two_sheets: '{first} 시트와 {second} 시트 중 어느 쪽이 목록인지 알 수 없어요. 나머지를 숨기거나 지우거나, 한 시트에만 "단어" 머리글을 넣어 주세요.'
  words.sheet_without_header: '{name} 시트는 "단어" 머리글이 없어서 읽지 않았어요.'
  words.sheet_hidden: "{name} 시트는 숨겨져 있어서 읽지 않았어요."
  words.number_cell: "{column}번째 열에 텍스트가 아닌 숫자({value})가 있어요. 열 서식을 텍스트로 바꾸고 다시 입력해 주세요."
  words.date_cell: "{column}번째 열에 텍스트가 아닌 날짜나 시각({value})이 있어요. 열 서식을 텍스트로 바꾸고 다시 입력해 주세요."
  words.numbers_as_digits: 숫자는 서식 없이 값만 읽었어요. 007을 그대로 두려면 셀 서식을 텍스트로 바꿔 주세요.

  # The command's help.
  words.help.list: 단어 목록을 사회자가 읽은 그대로 보여 줘요
  words.help.json: 카드를 JSON 배열 하나로 출력해요
  words.help.check: 중복과 모순, 알아들을 수 없는 단어를 알려 줘요
  words.help.rounds: 이 목록으로 치를 밤의 수(기본은 4)
  words.help.engine: 확인에 쓸 음성 인식기
  words.help.sheet: 화면 없이 놀 수 있게 번호를 붙인 단어표를 큰 글씨로 만들어요
  words.help.children: 쉬운 단어만 넣어요
  words.help.output: "기본값: word-sheet-코드.html. -를 주면 바로 출력해요"
  words.help.file: "텍스트, CSV, TSV, xlsx, YAML 파일(기본값: 기본 덱)"
  words.help.lang: "en 또는 ko(기본값: 파일에 든 단어의 언어)"

  # words list
  words.column.synonyms: 동의어
  words.column.translations: 번역
  words.column.hints: 힌트
  words.column.misleading: 함정
  words.column.easy: 쉬움
  words.at_line: "{line}번째 줄: {what}"
  words.more_notes: 나머지 참고 사항은 `{program} words check`로 볼 수 있어요.

  # words check
  words.one_line: 이 줄을 단어 {count}개로 된 목록으로 읽었어요.
  words.language.en: 영어
  words.language.ko: 한국어
  words.wrong_language: 단어는 대부분 {found}인데 게임 언어는 {wanted}예요. 언어를 바꾸거나 다른 목록을 골라 주세요.
  words.too_short: 목록의 단어는 {count}개인데 게임에서 {needed}개쯤 쓸 수 있어요. 같은 단어가 다시 나올 거예요.
  words.without.synonyms: "목록의 단어 {of}개 중 {count}개는 아는 동의어가 없어서 그 단어만 바로 정답이 돼요: {words}"
  words.without.hints: "목록의 단어 {of}개 중 {count}개는 아는 힌트가 없어서 컴퓨터 참가자가 통과해요: {words}"
  words.heading.whole: 목록 전체
  words.heading.reading: 파일을 읽은 방법
  words.heading.duplicates: 중복
  words.heading.contradictions: 모순
  words.heading.hearing: 알아듣기 어려운 단어
  words.heading.clashes: 명령어와 겹치는 단어
  words.said_alike: "{word:은/는} {line}번째 줄의 {other:과/와} 소리가 같아요."
  words.about_card: "{word}: {what}"
  words.synonym_is_a_card: 동의어 {synonym:은/는} {line}번째 줄의 카드이기도 해요.
  words.own_synonym: 단어 자신이 동의어로 적혀 있어요.
  words.two_roles: "{text:이/가} {first}에도, {second}에도 적혀 있어요."
  words.role.translation: 번역
  words.role.synonym: 동의어
  words.role.hint: 힌트
  words.role.misleading: 함정 힌트
  words.hints_unjudged: 여기부터는 힌트를 판정하지 않았어요. 한도는 {most:,}개예요.
  words.hint_is_a_foul: "{word}: 힌트 {hint:은/는} {why} 반칙이에요."
  words.foul.same_word: 그 단어 자체라서
  words.foul.form: 그 단어의 다른 형태라서
  words.foul.meaning: 뜻이 같아서
  words.foul.homophone: 소리가 같아서
  words.foul.sound: 소리가 비슷해서
  words.foul.rhyme: 운이 맞아서
  words.foul.translation: 그 단어를 다른 언어로 옮긴 말이라서
  words.foul.part: 그 단어의 일부라서
  words.foul.built_on: 그 단어로 만든 말이라서
  words.clash: "{word:은/는} 명령어 {phrase:으로/로} 알아듣게 돼요."
  words.other_script: '{word:은/는} "{language}" 언어의 문자로 적혀 있지 않아요.'
  words.symbol: "{word}에 {symbol} 기호가 있어요. 소리 내어 읽는 부분만 남겨 주세요."
  words.not_in_vocabulary: "{word:은/는} 음성 인식기의 어휘에 없어요."
  words.whisper_has_no_vocabulary: Whisper에는 정해진 어휘가 없어서 단어를 찾아보지 않았어요.
  words.vosk_skipped: Vosk 어휘에서 단어를 찾아보지 못했어요. {why}
  words.vosk_missing: 모델이 설치되어 있지 않아요. `{program} models fetch vosk-{language}` 명령을 실행해 주세요.
  words.vosk_asked: "{folder}에 있는 Vosk 모델에서 단어를 찾아봤어요."
  words.playable: "{path}: {words}({language}), {remarks}. 게임에 쓸 수 있어요."
  words.count.word.one: 단어 {count}개
  words.count.word.many: 단어 {count:,}개
  words.count.remark.one: 참고 사항 {count}건
  words.count.remark.many: 참고 사항 {count:,}건

  # words sheet
  words.none_easy: 쉬움으로 표시된 단어가 없어요. --children 옵션을 빼 주세요.
  words.sheet_written: "{path}: {code}번 단어표이고, 밤 {pages:#번} 분량이에요. 브라우저에서 열어 인쇄해 주세요."
