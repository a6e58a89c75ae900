# The table screen and the phones.
phrases:
  # After the host's name.
  phones: [phones, how do we join, how do I join, what is the address, "what's the address", what is the code,
           "what's the code", the address, the code, phone]
  admit: [let them in, let it in, let him in, let her in, let the phone in]

lines:
  web.address: "On the same Wi-Fi, open this address in your phone's browser: {address}."
  web.code: "The code is: {code}."
  web.closed: My settings keep phones out. Switch off "this machine only" to let them join.
  web.no_network: I am on no network, so phones cannot reach me. Connect me to the Wi-Fi, or to a phone's hotspot.
  web.asks_for_seat: A phone asks for {name}'s seat.
  web.asks_for_table: A device asks to be a table screen, which shows secrets.
  web.asker_had: It has already been used by {names}.
  web.ask_consent: If you agree, say "{host}, let them in".
  web.admitted: They are in.
  web.nobody_waits: Nobody is waiting to join.

labels:
  web.notice.phones: "Table screen: {url}  Phones: {address}, code {code}"
  web.notice.table: "Table screen: {url}"
  web.notice.failed: The table screen and phones are not available ({trouble}). Play on in the terminal.
  web.spoken.digits: zero one two three four five six seven eight nine
  web.spoken.dot: dot
  web.spoken.colon: colon
