# Model-labelled. Never offered to a recogniser as a rival, lest the screen show one as what a player said.
en: >
  fuck fucks fucked fucker fuckers fucking shit shits shitty shitting shat cunt cunts cock cocks dick dicks
  bitch bitches whore whores slut sluts piss pissed tit tits titty titties twat wank wanker ass arse asses
  asshole bastard crap damn porn porno rape raped rapes rapist sex sexy penis anus anal cum dildo boob boobs
  fag fags faggot nigger niggers nigga chink coon spic kike dyke retard nazi hooker pussy prick
ko: 년 놈 씨발 시발 씹 좆 존나 병신 새끼 개새끼 지랄 보지 자지 섹스 강간 창녀 자위 야동 변태
