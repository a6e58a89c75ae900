# Mistakes in the settings file.
labels:
  settings.misspelled: "{key} 설정은 없어요. 혹시 {close} 아닌가요?"
  settings.unknown: "{key} 설정은 없어요. 다음 중에서 골라 주세요: {known}."
  settings.whole_file: 파일
  settings.not_a_section: '{place}에는 "이름: 값" 꼴의 줄을 들여써서 적어 주세요.'
  settings.refused: "{place}: {why}. 고쳐 주세요."
  settings.twice: "{name} 설정이 두 번 적혀 있어요"
  settings.bad_value: "{key}에 {value} 값은 쓸 수 없어요. {wanted}."

  # By the type of pydantic's error, without its _parsing or _type.
  settings.wanted.literal_error: "{expected} 중에서 골라 주세요"
  settings.wanted.bool: true나 false로 적어 주세요
  settings.wanted.int: 정수로 적어 주세요
  settings.wanted.int_parsing_size: 수가 너무 커요
  settings.wanted.float: 숫자로 적어 주세요
  settings.wanted.finite_number: 유한한 수로 적어 주세요
  settings.wanted.greater_than_equal: "{ge:g} 이상이어야 해요"
  settings.wanted.less_than_equal: "{le:g} 이하여야 해요"
  settings.wanted.string: 글 하나로 적어 주세요
  settings.wanted.string_too_long: "{max_length}자 이하로 적어 주세요"
  settings.wanted.string_pattern_mismatch: 정규식 '{pattern}'에 맞게 적어 주세요
  settings.wanted.path: 경로 하나로 적어 주세요
  settings.wanted.other: 고쳐 주세요
