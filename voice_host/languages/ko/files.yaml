# Reading and writing users' files.
labels:
  file.at: "{path}: {what}"
  file.at_line: "{path}, {line}번째 줄: {what}"
  file.folder: 파일이 아니라 폴더예요. 그 안의 파일을 지정해 주세요.
  file.device: 장치나 파이프는 읽을 수 없어요. 내용을 파일로 저장한 뒤 그 파일을 지정해 주세요.
  file.missing: 그런 파일이 없어요. 이름과 폴더를 확인해 주세요.
  file.denied: 읽을 권한이 없어요. 다른 프로그램에서 파일을 닫거나 권한을 확인해 주세요.
  file.unreadable: 읽을 수 없어요({cause}). 이름과 디스크를 확인해 주세요.
  file.too_large: 크기 한도({limit})를 넘어요. 더 작은 파일을 써 주세요.
  file.unknown_encoding: 인코딩이 UTF-8, UTF-16, CP949, Windows-1252 중 어느 것도 아니에요. UTF-8로 저장해 주세요(엑셀에서는 "CSV UTF-8").
  file.binary: 텍스트가 아닌 이진 데이터가 들어 있어요. UTF-8 일반 텍스트로 저장해 주세요.
  file.zero_byte: 이진 데이터인 0바이트가 들어 있어요. 이 줄을 다시 입력해 주세요.
  file.pile_of_accents: 한 글자에 부호가 너무 많이 붙어 있어요. 다시 입력해 주세요.

  # YAML and JSON.
  file.too_many_values: 값이 {most:,}개를 넘어요. 더 작은 파일을 써 주세요.
  file.list_too_long: 한 목록의 항목이 {most:,}개를 넘어요. 파일을 나눠 주세요.
  file.too_deep: "{most}단계보다 깊게 중첩되어 있어요. 괄호를 확인해 주세요."
  file.control_character: 제어 문자({character})가 있어요. 지워 주세요.
  file.bad_escape: 어떤 글자도 나타내지 않는 이스케이프가 있어요. 글자를 직접 입력해 주세요.
  file.alias: 별칭(&이름, *이름)은 읽지 않아요. 값을 따옴표 안에 직접 적어 주세요.
  file.tag: 태그(!이름)는 읽지 않아요. 태그를 지우거나 값을 따옴표로 감싸 주세요.
  file.second_document: 두 번째 문서가 시작돼요. 위의 "---"를 지워 주세요.
  file.runs_on: '값이 다음 줄까지 이어져요. 들여쓰기를 확인하고 "이름: 값"이나 "- 항목" 꼴로 적어 주세요.'
  file.name_missing: '콜론 앞에 이름이 없어요. "이름: 값" 꼴로 적어 주세요.'
  file.name_repeated: "{name:은/는} {line}번째 줄에 이미 있어요. 하나만 남겨 주세요."
  file.tab: 탭으로 들여썼어요. 공백을 써 주세요.
  file.backslash: 큰따옴표 안에 역슬래시가 있어요. 작은따옴표를 쓰거나, 경로라면 /를 써 주세요.
  file.open_quote: 따옴표를 열고 닫지 않았어요. 닫아 주세요.
  file.open_bracket: 괄호가 닫히지 않았거나 쉼표가 빠졌어요. [하나, 둘] 꼴로 적어 주세요.
  file.not_yaml: '윗줄과 형식이 맞지 않아요. 들여쓰기를 확인하고, "이름: 값"처럼 콜론 뒤를 띄우고, 콜론이 들어 있거나 기호로 시작하는 값은 따옴표로 감싸 주세요.'
