# Built-ins that are written in the language. Each call gets a copy with its own types, which C++ and Rust translate.
# A parameter whose name ends in `items` gets a list or a tuple of whatever is given. Of several functions with one name,
# the first that fits the call is taken. Here, reading a defaultdict adds no key.


def count(start=0, step=1):
    while True:
        yield start
        start += step


def chain(first_items, second_items):
    yield from first_items
    yield from second_items


def pairwise(items):
    for i, item in enumerate(items):
        if i > 0:
            yield previous, item
        previous = item


def all_orders(items):
    yield from orders(items, len(items))


# Each choice of `size` items in each order.
def orders(items, size):
    assert size >= 0, "the number of items to choose is negative"
    places = list(range(len(items)))
    while size <= len(items):
        yield tuple(items[place] for place in places[:size])
        places[size:] = places[size:][::-1]
        i = len(places) - 2
        while i >= 0 and places[i] > places[i + 1]:
            i -= 1
        if i < 0:
            return
        places[i + 1:] = places[i + 1:][::-1]
        j = i + 1
        while places[j] < places[i]:
            j += 1
        places[i], places[j] = places[j], places[i]


def choices_with_repeats(items, size):
    for places in combinations(range(len(items) + size - 1), size):
        yield tuple(items[place - i] for i, place in enumerate(places))


# zip(*rows)
def zip_of_all(rows):
    for i in range(min((len(row) for row in rows), default=0)):
        yield tuple(row[i] for row in rows)


# product(*rows)
def product_of_all(rows):
    rows = [list(row) for row in rows]
    places = [0] * len(rows)
    while all(rows):
        yield tuple(row[place] for row, place in zip(rows, places))
        i = len(rows) - 1
        while i >= 0 and places[i] == len(rows[i]) - 1:
            places[i] = 0
            i -= 1
        if i < 0:
            return
        places[i] += 1


# Each key, with the items side by side that have it.
def runs_of_keys(pairs):
    start = 0
    for end in range(1, len(pairs) + 1):
        if end == len(pairs) or pairs[end][0] != pairs[start][0]:
            yield pairs[start][0], [item for _, item in pairs[start:end]]
            start = end


# Items of equal keys keep their order.
def in_order_of_keys(pairs, reverse):
    sign = -1 if reverse else 1
    order = sorted([(pairs[i][0], sign * i) for i in range(len(pairs))], reverse=reverse)
    return [pairs[sign * i][1] for _, i in order]


def with_least_key(pairs):
    assert pairs, "min() of no items; give it a default="
    best = 0
    for i in range(1, len(pairs)):
        if pairs[i][0] < pairs[best][0]:
            best = i
    return pairs[best][1]


def with_greatest_key(pairs):
    assert pairs, "max() of no items; give it a default="
    best = 0
    for i in range(1, len(pairs)):
        if pairs[i][0] > pairs[best][0]:
            best = i
    return pairs[best][1]


def lcm(a, b):
    return abs(a // gcd(a, b) * b) if a and b else 0


def prod(items):
    result = 1
    for item in items:
        result *= item
    return result


def factorial(n):
    assert n >= 0, "the argument of factorial() is negative"
    result = 1
    for factor in range(2, n + 1):
        result *= factor
    return result


def comb(n, k):
    assert n >= 0 and k >= 0, "an argument of comb() is negative"
    result = int(k <= n)
    for i in range(1, min(k, n - k) + 1):
        common = gcd(result, i)
        result = result // common * ((n - i + 1) // (i // common))
    return result


def insort(xs, x):
    xs.insert(bisect_right(xs, x), x)


def heappush(heap, item):
    heap.append(item)
    heap_rise(heap, len(heap) - 1, 0)


def heappop(heap):
    assert heap, "heappop() from an empty heap"
    heap[0], heap[-1] = heap[-1], heap[0]
    least = heap.pop()
    if heap:
        heap_sink(heap, 0)
    return least


def heapreplace(heap, item):
    least = heap[0]
    heap[0] = item
    heap_sink(heap, 0)
    return least


def heappushpop(heap, item):
    return heapreplace(heap, item) if heap and heap[0] < item else item


def heapify(heap):
    for i in reversed(range(len(heap) // 2)):
        heap_sink(heap, i)


def heap_rise(heap, i, top):
    while i > top and heap[i] < heap[(i - 1) // 2]:
        parent = (i - 1) // 2
        heap[i], heap[parent] = heap[parent], heap[i]
        i = parent


# Down to a leaf and up again, which leaves the items where Python has them.
def heap_sink(heap, top):
    i = top
    while 2 * i + 1 < len(heap):
        child = 2 * i + 1
        if child + 1 < len(heap) and not heap[child] < heap[child + 1]:
            child += 1
        heap[i], heap[child] = heap[child], heap[i]
        i = child
    heap_rise(heap, i, top)


def extend(queue, items):
    for item in items[:]:
        queue.append(item)


def extendleft(queue, items):
    for item in items[:]:
        queue.appendleft(item)


def rotate(queue, steps=1):
    for _ in range(steps % max(len(queue), 1)):
        last = queue.pop()
        queue.appendleft(last)


def get(table, key):
    return table[key] if key in table else None


def get(table, key, default):
    return table[key] if key in table else default


def setdefault(table, key, default):
    if key not in table:
        table[key] = default
    return table[key]


def pop_or(table, key, default):
    return table.pop(key) if key in table else default


def update(table, other):
    for key, value in dict(other).items():
        table[key] = value


# defaultdict(factory, other)
def filled(table, other):
    result = table.copy()
    result.update(other)
    return result


def has_same_entries(first, second):
    return len(first) == len(second) and all(key in second and second[key] == value for key, value in first.items())


def has_same_counts(first, second):
    assert all(first.values()) and all(second.values()), "Python 3.8 and 3.10 differ on a count of 0 here; delete such keys"
    return has_same_entries(first, second)


def counts_of(items):
    counts = Counter()
    add_counts(counts, items)
    return counts


def add_counts(counts, items):
    for item in items:
        counts[item] += 1


def subtract(counts, items):
    for item in items:
        counts[item] -= 1


def add_given_counts(counts, other, sign):
    for key, times in list(other.items()):
        counts[key] += sign * times


def counts_like(other):
    counts = Counter()
    add_given_counts(counts, other, 1)
    return counts


# The operators keep only the counts above 0.
def positive_counts(pairs):
    counts = Counter()
    for key, times in pairs:
        if times > 0:
            counts[key] = times
    return counts


def count_pairs(first, second):
    keys = list(first) + [key for key in second if key not in first]
    return [(key, first[key], second[key]) for key in keys]


def sum_of_counts(first, second):
    return positive_counts([(key, a + b) for key, a, b in count_pairs(first, second)])


def difference_of_counts(first, second):
    return positive_counts([(key, a - b) for key, a, b in count_pairs(first, second)])


def union_of_counts(first, second):
    return positive_counts([(key, max(a, b)) for key, a, b in count_pairs(first, second)])


def intersection_of_counts(first, second):
    return positive_counts([(key, min(a, b)) for key, a, b in count_pairs(first, second)])


def most_common(counts):
    return sorted(counts.items(), key=lambda entry: entry[1], reverse=True)


def most_common(counts, n):
    return counts.most_common()[:max(n, 0)]


def elements(counts):
    return (key for key, times in counts.items() for _ in range(times))


def find_part(text, part, start):
    first = max(start + len(text), 0) if start < 0 else start
    for i in range(first, len(text) - len(part) + 1):
        if text[i:i + len(part)] == part:
            return i
    return -1


def rfind(text, part):
    for i in reversed(range(len(text) - len(part) + 1)):
        if text[i:i + len(part)] == part:
            return i
    return -1


def split(text):
    spaced = "".join(" " if letter.isspace() else letter for letter in text)
    return [word for word in spaced.split(" ") if word]


def split(text, sep, maxsplit=-1):
    assert sep, "split() needs a separator of at least one letter, or no arguments"
    pieces = []
    start = 0
    while len(pieces) != maxsplit:
        end = text.find(sep, start)
        if end < 0:
            break
        pieces.append(text[start:end])
        start = end + len(sep)
    pieces.append(text[start:])
    return pieces


def replace(text, old, new, count=-1):
    assert old, "replace() needs a part that is not empty"
    return new.join(text.split(old, count))


def lstrip(text, letters=" \t\n\r\v\f\x1c\x1d\x1e\x1f"):
    start = 0
    while start < len(text) and text[start] in letters:
        start += 1
    return text[start:]


def rstrip(text, letters=" \t\n\r\v\f\x1c\x1d\x1e\x1f"):
    end = len(text)
    while end > 0 and text[end - 1] in letters:
        end -= 1
    return text[:end]


def strip(text, letters=" \t\n\r\v\f\x1c\x1d\x1e\x1f"):
    return text.lstrip(letters).rstrip(letters)


def upper(text):
    return "".join(chr(ord(letter) - 32) if "a" <= letter <= "z" else letter for letter in text)


def lower(text):
    return "".join(chr(ord(letter) + 32) if "A" <= letter <= "Z" else letter for letter in text)


def isdigit(text):
    return text != "" and all("0" <= letter <= "9" for letter in text)


def isalpha(text):
    return text != "" and all("a" <= letter <= "z" for letter in text.lower())


def isalnum(text):
    return text != "" and all(letter.isalpha() or letter.isdigit() for letter in text)


def isspace(text):
    return text != "" and text.lstrip() == ""


def islower(text):
    return text == text.lower() and text != text.upper()


def isupper(text):
    return text == text.upper() and text != text.lower()


def ljust(text, width, fill=" "):
    return text + chr(ord(fill)) * (width - len(text))


def rjust(text, width, fill=" "):
    return chr(ord(fill)) * (width - len(text)) + text


def zfill(text, width):
    sign = text[:1] if text[:1] in "+-" else ""
    return sign + "0" * (width - len(text)) + text[len(sign):]


def bin(n):
    return ("-0b" if n < 0 else "0b") + in_base(abs(n), 2)


def in_base(n, base):
    return "-" * (n < 0) + "".join("0123456789abcdef"[digit] for digit in digits(abs(n), base))


def format_width(width):
    assert width >= 0, "the width is negative"
    return width
