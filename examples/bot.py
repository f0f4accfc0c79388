"""A Numer0n bot that calls any code which fits every reply so far.

Try it:  numeron arena "cmd:python3 examples/bot.py" casual --games 100
"""
import itertools
import random
import sys


def reply(call, secret):
    eat = sum(a == b for a, b in zip(call, secret))
    bite = len(set(call) & set(secret)) - eat
    return f"{eat}-{bite}"


for line in sys.stdin:
    word, *rest = line.split()
    if word == "numeron":  # the greeting
        print("ready", flush=True)
    elif word == "game":  # game digits=3 symbols=10 ...
        rules = dict(field.split("=") for field in rest)
        symbols = "0123456789"[: int(rules["symbols"])]
        codes = ["".join(code) for code in itertools.permutations(symbols, int(rules["digits"]))]
    elif word == "me":  # me 012=0-1: our call and its reply
        call, heard = rest[0].split("=")
        codes = [code for code in codes if reply(call, code) == heard]
    elif word == "go":  # our turn
        print(random.choice(codes), flush=True)
    elif word == "quit":
        break
