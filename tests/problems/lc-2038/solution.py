import re
import sys

for word in sys.stdin.read().split():
    print("true" if len(re.findall("(?=AAA)", word)) > len(re.findall("(?=BBB)", word)) else "false")
