# The speech models that Voice Host can fetch. docs/models.md explains the fields.

whisper-tiny:
  kind: whisper
  purpose: smallest
  languages: [en, ko]
  licence: Apache-2.0
  megabytes: 44
  needed: true
  width: 384
  hub:
    repository: openai/whisper-tiny
    revision: 169d4a4341b33bc18d8881c4b69c2e104e1cc0af
    files:
      config.json:
        size: 1983
        sha256: ffdccec4f3211f4c63310f2b7098f309fe70f3952cedc5e4d11e43f5b2379b98
      generation_config.json:
        size: 3747
        sha256: a5d5325911f16e74001a72fa13d6e208eee51548f994646de1f4b4cc8b35b512
      preprocessor_config.json:
        size: 184990
        sha256: 9b5cd03a36fbb8a627c64d98a5b5b126ead95a77720723944487311f0110b666
      tokenizer.json:
        size: 2480466
        sha256: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
      model.safetensors:
        size: 151061672
        sha256: 7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395

whisper-base:
  kind: whisper
  purpose: quick
  languages: [en, ko]
  licence: Apache-2.0
  megabytes: 80
  needed: true
  width: 512
  hub:
    repository: openai/whisper-base
    revision: e37978b90ca9030d5170a5c07aadb050351a65bb
    files:
      config.json:
        size: 1983
        sha256: a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1
      generation_config.json:
        size: 3807
        sha256: 444b3f636d2fff89dd9ecf549e2a085b61f7ff0fa0246d4628bac6a3b8cc9ba4
      preprocessor_config.json:
        size: 184990
        sha256: 9b5cd03a36fbb8a627c64d98a5b5b126ead95a77720723944487311f0110b666
      tokenizer.json:
        size: 2480466
        sha256: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
      model.safetensors:
        size: 290403936
        sha256: 07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b

whisper-small:
  kind: whisper
  purpose: careful
  languages: [en, ko]
  licence: Apache-2.0
  megabytes: 252
  needed: true
  width: 768
  hub:
    repository: openai/whisper-small
    revision: 973afd24965f72e36ca33b3055d56a652f456b4d
    files:
      config.json:
        size: 1967
        sha256: e6a2b489da1b5aed65a8eb8d1e7466fa867ad5643a8bc138ba708bd56b2875c4
      generation_config.json:
        size: 3868
        sha256: 71565b8ef50d0bf7a1193ed4bbed195b94e70c18894d81bba2f1233dcec3ab53
      preprocessor_config.json:
        size: 184990
        sha256: 9b5cd03a36fbb8a627c64d98a5b5b126ead95a77720723944487311f0110b666
      tokenizer.json:
        size: 2480466
        sha256: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
      model.safetensors:
        size: 966995080
        sha256: 1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b

resemblyzer:
  kind: speaker
  purpose: speaker
  languages: [en, ko]
  licence: Apache-2.0
  megabytes: 6
  needed: true
  zip:
    url: https://files.pythonhosted.org/packages/d9/b5/d897d5de5b2123a1ad5d32e8e007d83f76582f5c32c60992577263bd7c7e/Resemblyzer-0.1.4-py3-none-any.whl
    size: 15747704
    sha256: 8f12eb2f1a9982d32e8db7856de754709b59c93a77bcf0ff536584b619a9dd1f

minilm-en:
  kind: words
  purpose: dreaming
  languages: [en]
  licence: Apache-2.0
  megabytes: 24
  needed: true
  hub:
    repository: Xenova/all-MiniLM-L6-v2
    revision: 751bff37182d3f1213fa05d7196b954e230abad9
    files:
      tokenizer.json:
        size: 711661
        sha256: da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0
      onnx/model_quantized.onnx:
        size: 22972370
        sha256: afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1

vosk-en:
  kind: vosk
  purpose: streaming
  languages: [en]
  licence: Apache-2.0
  megabytes: 70
  zip:
    url: https://alphacephei.com/vosk/models/vosk-model-small-en-us-0.15.zip
    megabytes: 40

vosk-ko:
  kind: vosk
  purpose: streaming
  languages: [ko]
  licence: Apache-2.0
  megabytes: 265
  zip:
    url: https://alphacephei.com/vosk/models/vosk-model-small-ko-0.22.zip
    megabytes: 82

piper-ljspeech:
  kind: piper
  purpose: american
  languages: [en]
  licence: MIT
  recordings: public_domain
  megabytes: 64
  hub:
    repository: rhasspy/piper-voices
    revision: 787e2bde51f316fdd6727dbe37b765f37c766413
    folder: en/en_US/ljspeech/medium
    files:
      en_US-ljspeech-medium.onnx.json:
        size: 4972
        sha256: 141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860
      en_US-ljspeech-medium.onnx:
        size: 63531379
        sha256: 6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22

piper-john:
  kind: piper
  purpose: american
  languages: [en]
  licence: MIT
  recordings: unchecked
  megabytes: 64
  hub:
    repository: rhasspy/piper-voices
    revision: 787e2bde51f316fdd6727dbe37b765f37c766413
    folder: en/en_US/john/medium
    files:
      en_US-john-medium.onnx.json:
        size: 4965
        sha256: af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a
      en_US-john-medium.onnx:
        size: 63531379
        sha256: 789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988

piper-cori:
  kind: piper
  purpose: british
  languages: [en]
  licence: MIT
  recordings: public_domain
  megabytes: 114
  hub:
    repository: rhasspy/piper-voices
    revision: 787e2bde51f316fdd6727dbe37b765f37c766413
    folder: en/en_GB/cori/high
    files:
      en_GB-cori-high.onnx.json:
        size: 4963
        sha256: 9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec
      en_GB-cori-high.onnx:
        size: 114219352
        sha256: 470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903
