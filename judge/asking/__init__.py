"""Answering a question in plain words, offline. docs/ask.md describes how."""

from judge.asking.answering import answer
from judge.asking.result import Answer, Choice

__all__ = ["Answer", "Choice", "answer"]
