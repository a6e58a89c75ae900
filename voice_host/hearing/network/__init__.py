"""Whisper as a network on ONNX Runtime. It knows sounds and tokens, and nothing of words."""
