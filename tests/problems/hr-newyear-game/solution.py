for _ in range(int(input())):
    input()
    residues = [int(token) % 3 for token in input().split()]
    print("Balsa" if residues.count(1) % 2 or residues.count(2) % 2 else "Koca")
