print(sum(int(word) for word in open("numbers.txt").read().split()))
