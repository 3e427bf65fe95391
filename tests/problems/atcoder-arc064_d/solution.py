text = input().strip()
print("First" if (len(text) % 2 == 1) != (text[0] == text[-1]) else "Second")
