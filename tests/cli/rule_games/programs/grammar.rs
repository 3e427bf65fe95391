//! Templates for functions that change a fixed cast of variables. None raises an exception: lists keep two items.
//!
//! `$` and a small letter is a variable of the [`CAST`], and `$` and a digit is a new name. Each stays the same
//! throughout a template. `$` and a capital is a random part:
//!
//! - `I`, `C`: a number, a condition; `J`: an index; `E`: a number whose evaluation changes something
//! - `R`, `T`, `P`, `M`: a list, a list of lists, a set, a dict, which may lie in a variable
//! - `F`, `G`, `Q`, `N`: the same, to be stored or changed. It is new, unless the program has sharing
//! - `B`: a block; `D`: the body of an inner function

pub const HELPERS: &str = "\
def same(row):
    return row
def first(rows):
    return rows[0]
def each(rows):
    yield from rows
def bump(row, by):
    row[0] += by % 5 + 1
    return row[-1]
def grow(row):
    row += [len(row)]
    return len(row)
def pour(source, target):
    target.append(source[0])
    source[-1] += 1
    return len(source)
def shift(rows):
    rows.append(rows.pop(0))
    return bump(rows[0], 1)
def mark(seen, item):
    seen.add(item % 9)
    return len(seen)
def tally(counts, key):
    counts[key % 5] = counts.get(key % 5, 0) + 1
    return len(counts)
def explore(row, depth):
    total = row[0] - row[1]
    for i in range(2 if depth else 0):
        row[i] -= depth
        total += explore(row, depth - 1) * (i + 1)
        row[i] += depth
    return total % 97
def drain(row):
    while len(row) > 2:
        yield row.pop()
@cache
def kept(i):
    return [i, a]
@cache
def weight(items):
    return sum(items) * len(items) - xs[0]
squares = [0] * 4
for side in range(4):
    squares[side] = side * side + b
calls = 0
def tick():
    global calls
    calls += 1
    return calls
memo = {}
def ways(i):
    if i not in memo:
        memo[i] = b if i < 2 else (ways(i - 1) + ways(i - 2)) % 50
    return memo[i]
";

/// The letters of the variables, a first value, and a string that shows all of `@`.
#[rustfmt::skip]
pub const CAST: &[(&str, &str, &str)] = &[
    ("kj", "a - n", "str(@)"),
    ("xy", "[a, 3, b, n]", "','.join(map(str, @))"),
    ("gh", "[[a, 1], [2, b, n]]", "'/'.join(','.join(map(str, row)) for row in @)"),
    ("pq", "{a, 2, b}", "','.join(map(str, sorted(@)))"),
    ("de", "{0: a, 3: b, 1: n}", "','.join(f'{key}:{item}' for key, item in @.items())"),
    ("m", "{1: [a, 5], 0: [b, 6]}", "'/'.join(str(key) + ','.join(map(str, row)) for key, row in @.items())"),
    ("w", "defaultdict(list)", "'/'.join(str(key) + ','.join(map(str, @[key])) for key in @)"),
    ("z", "defaultdict(int)", "','.join(f'{key}:{@[key]}' for key in @)"),
    ("c", "Counter([a, 1, 1, b])", "','.join('%d:%d' % pair for pair in @.most_common())"),
    ("u", "deque([a, b, 4])", "','.join(map(str, @))"),
    ("v", "[{a}, {b, 1}]", "'/'.join(','.join(map(str, sorted(part))) for part in @)"),
    ("t", "([a, 7], [b, 8])", "','.join(map(str, @[0] + [0] + @[1]))"),
    ("o", "None if a < b else n", "('none' if @ is None else str(@))"),
    ("r", "None if a > n else [b, 9]", "(','.join(map(str, @)) if @ else 'none')"),
    ("s", "s + 'z'", "@"),
    ("l", "{(a, 'p'): {1: n}}",
        "'/'.join(f'{one}{other}{sum(row)}{sum(row.values())}' for (one, other), row in @.items())"),
    ("f", "[(a, 'p'), (a + 1, s)]", "','.join(f'{cost}{text}' for cost, text in @)"),
    ("i", "inf if a % 2 else b", "('inf' if abs(@) == inf else str(@)) + str(int(@ < 0))"),
];

#[rustfmt::skip]
const NUMBERS: &[&str] = &[
    "$k", "a", "2", "$x[$J]", "$R[$J]", "$T[$J][$J]", "len($R)", "sum($R) % 50", "len($T)", "($I + $I)", "($I - $I)",
    "($I * $I % 23)", "($I if $C else $I)", "($I or $I)", "max($I, $I)", "len($P)", "sum($P)", "mex($P)", "len($M)",
    "$M.get($I % 5, $I)", "$d[0]", "sum($M.values())", "$c[$I % 5]", "$u[$J]", "$R.count($I)",
    "sum($1 * $k for $1 in $R) % 50", "max($R, key=lambda $1: ($1 - $k) % 5)", "(max if $C else min)($I, $I)",
    "min(range(2), key=lambda $1: $x[$1])", "($o if $o is not None else $I)", "($o or $I)", "max(-9, min($i, 9))",
    "ways($I % 6)", "len(memo)", "squares[$I % 4]", "weight(frozenset($P)) % 50", "len($s)", "calls", "$E", "$E",
    // Enough garbage for a collection.
    "len([[a] * 99 for _ in range(99)])",
];

#[rustfmt::skip]
const EFFECTS: &[&str] = &[
    "tick()", "($x.pop() if len($x) > 2 else 0)", "bump($x, $I)", "bump($g[$J], 1)", "bump($m[$J % 2], 2)", "grow($x)",
    "bump($F, $I)", "pour($x, $y)", "pour($x, $g[0])", "mark($p, $I)", "mark($v[$J], 3)", "tally($d, $I)",
    "$d.setdefault($I % 5, $I)", "$d.pop($I % 4 + 1, 7)", "$z[$I % 5]", "len($w[$I % 3])", "sum(drain($x))",
    "explore($x, 2)", "($u.popleft() if len($u) > 2 else 0)", "heappushpop($x, $I)",
    "sum(bump($x, $1) for $1 in range(2))",
];

#[rustfmt::skip]
const CONDITIONS: &[&str] = &[
    "a < b", "$k % 2", "$I < $I", "$I <= $I < $I", "$R == $R", "$R < $R", "$I in $R", "$I in $P", "$I % 5 not in $M",
    "$R in $T", "$P <= $P", "$P == $P", "$M == $M", "($C and $C)", "($C or $C)", "not $P", "$o is None", "$o == $I",
    "$I < $i", "isinf($i)", "$I % 3 in $w", "$I % 5 in $z", "any($1 > $k for $1 in $R)",
];

#[rustfmt::skip]
const ROWS: &[&str] = &[
    "$x", "$x", "$g[$J]", "$m[$J % 2]", "$t[0]", "$t[1]", "$F", "same($R)", "first($T)", "kept($J)", "max($T)",
    "min($R, $R)", "($R or $R)", "($R if $C else $R)", "$T[$J]", "($R, $I)[0]", "next(each($T))", "($r or $R)",
    "$m.get($I % 3, $R)", "min($T, key=sum)",
];

#[rustfmt::skip]
const NEW_ROWS: &[&str] = &[
    "[a, $k]", "$x[:]", "[$I, $I]", "$R[::-1]", "list($R)", "$R.copy()", "sorted($R)", "($R + $R)[:6]", "([$I] * 3)",
    "[*$R, $I]", "[$1 + $k for $1 in $R]", "(sorted($P) + [0, 1])", "(list($M) + [$I])", "list($u)",
    "sorted($R, key=lambda $1: $1 * $k % 3)", "($w[$I % 3] + [1, 2])",
];

#[rustfmt::skip]
const TABLES: &[&str] = &[
    "$g", "$g", "$G", "$T[::-1]", "[$R, $R]", "([$R] * 2)", "($T + [$R])", "sorted($T)", "list($m.values())",
    "list(each($T))", "[$1 for $1 in $T]", "[$R for _ in 'ab']", "($T if $C else $T)", "list($t)", "[*$T, $R]",
];
const NEW_TABLES: &[&str] =
    &["[[0] * 2 for _ in range(3)]", "[$F, $F]", "[$1[:] for $1 in $T]", "[list($1) for $1 in zip(*$T)]"];
const SETS: &[&str] = &["$p", "$p", "$v[$J]", "$Q", "($P or $P)", "($P if $C else $P)"];
const NEW_SETS: &[&str] =
    &["{$k}", "{$I, $I}", "set($R)", "$P.copy()", "($P | $P)", "($P - $P)", "($P & $P)", "{$1 % 4 for $1 in $P}"];
const DICTS: &[&str] = &["$d", "$d", "$N", "($M if $C else $M)"];

#[rustfmt::skip]
const NEW_DICTS: &[&str] = &[
    "{0: $k}", "{$I % 5: $I, 0: $I}", "dict($M)", "$M.copy()", "dict(enumerate($R))",
    "{$1: $2 + 1 for $1, $2 in $M.items()}",
];
const INDICES: &[&str] = &["0", "1", "-1", "$k % 2", "$I % 2"];

/// These give a variable another object.
#[rustfmt::skip]
pub const ASSIGNMENTS: &[&str] = &[
    "$x = $F", "$x = $F", "$g = $G", "$p = $Q", "$d = $N", "$x, $k = $F, $j", "$t = ($F, $F)", "$k, *$x = $R + [1]",
    "*$x, $k, $j = [$I, *$R, 2]", "$r = $F if $C else None", "$m = {0: $F, 1: $F}", "$v = [$Q, $Q]",
    "$g = deepcopy([$x, [$I, 1]])", "$c = $c - Counter($R) | $c & Counter($R)", "$u = deque($R)",
];

#[rustfmt::skip]
pub const CHANGES: &[&str] = &[
    "$k = $I", "$k += $I", "$k, $j = $I, $I", "$k = $E - $I", "$k = $I - $E", "$x[$E % 2] = $I",
    "$k = ($j := $I) + $j * 2", "$k = $j + ($j := $I)", "$x[$J] = $I", "$x[$J] += $I", "$x.append($I)", "$x += $R[:2]",
    "$x.extend($R[:2])", "$x.insert($I, $I)", "$x.sort()", "$x.reverse()",
    "$x.sort(key=lambda $1: -$1 % 4, reverse=a < b)", "$x[0], $y[-1] = $y[-1], $x[0]", "$x[:] = $R",
    "$x[1:$k % 3] = $R[:3]", "$x[-1:] = ($k, 1)", "del $x[2:$k]",
    "$x.append(1)\n$x.remove($x[$J])",
    "$x[0] = $y[1] = $I", "$x[$x[0] % 2], $x[0] = $I, $I",
    "heapify($x)\nheappush($x, $I)\n$k = heappop($x)",
    "$x.sort()\ninsort($x, $I)",
    "$g[$J][$J] = $I", "$g[$J][$J] -= $I", "$g[$J] = $F", "$g[$J].append($I)", "$g.append($F)", "$g[$J] += [$I]",
    "$g.sort()", "$g.reverse()", "$g.insert(1, $F)", "$g += $G[:1]", "$g[:1] = $G[:2]", "$p.add($I)", "$p.discard($I)",
    "$p |= $P", "$p -= $P", "$p ^= $P", "$p &= $P", "$p.update($R)", "$v[$J].add($I)", "$v[$J] = $Q", "$v[$J] |= $P",
    "$d[$I % 5] = $I", "$d[0] += $I", "$d.update($N)",
    "$d[2] = 1\ndel $d[2]",
    "$m[$I % 3] = $F", "$m[$J % 2].append($I)", "$m.setdefault($I % 4, [$k, 1]).append($I)", "$m[0][$J] += $I",
    "$w[$I % 3].append($I)", "$w[$I % 3] = $F", "$w[$I % 3] += $R[:2]", "$z[$I % 5] += $I", "$z.clear()",
    "$c[$I % 5] -= 1", "$c.update($R)", "$c.subtract($R)", "del $c[$I % 5]", "$u.append($I)", "$u.appendleft($I)",
    "$u.rotate($I)", "$u.extendleft($R[:2])", "$u[$J] += $I", "$o = $I if $C else None", "$o = $d.get($I % 5)",
    "if $o is None or $o < $k:\n    $o = $I",
    "$i = min($i, $I)", "$i = -$i", "$i += $I", "$i = max($i - 1, -inf if $C else 0)", "$s += str($I)",
    "$s = $s[-3:] + $f[$J][1]", "$s = $s + 'q'", "heappush($f, ($I, $s))", "$k, $s = heappushpop($f, ($I, $s))",
    "$l.setdefault(($I % 2, $s), {})[$I % 3] = $I", "$l[a, 'p'][1] += $I", "$l[$k % 2, $s] = $N",
    "$c.update(Counter($R))", "$g[$J].sort(reverse=True)", "$k = $x[0] = $x[$k % 2] = $I",
    "assert len($R) > 1, 'short'", "kept.cache_clear()",
    "for $1 in range(len($x)):\n    $x[$1] += $x[$1 - 1] % 5",
    "$1 = $R[:2]\nfor $2 in $1:\n    if len($1) < 5:\n        $1.append($2 + $I)\n$x[:] = $1",
    "for $1 in $g:\n    $1[$J] += 1",
    "for $1 in $d:\n    $d[$1] += $1",
    "$1 = ($2 * 2 for $2 in $R)\n$k = sum($1) % 50",
    "$1 = max if $C else min\n$k = $1($R) + $1($I, $I)",
    "@cache\ndef $1($2):\n    return $x[$2 % 2] + ($1($2 - 1) + $1($2 // 2) if $2 else 0)\n$k = $1(4) % 50",
];

#[rustfmt::skip]
pub const BLOCKS: &[&str] = &[
    "if $C:\n    $B",
    "if $C:\n    $B\nelse:\n    $B",
    "if ($1 := $I) > 2:\n    $k += $1\n    $B",
    "for $1 in range(2):\n    $B",
    "for $1 in $R[:3]:\n    $k += $1\n    $B\n    if $C:\n        break\nelse:\n    $B",
    "$1 = 0\nwhile ($1 := $1 + 1) < 3:\n    if $C:\n        continue\n    $B\n    if $C:\n        break\nelse:\n    $B",
    "for $1, $2 in list($M.items())[:2]:\n    $k += $1 * $2 % 5\n    $B",
    "def $1():\n    $D\n$1()\n$B\n$1()",
    "def $1($2):\n    $D\n    return $2 + $I\n$k = $I + $1($I) - $I",
    "def $1($2):\n    $D\n    return $1($2 - 1) + $I if $2 else 0\n$k += $1(2)",
    "def $1($2):\n    $D\n    yield $2\n    yield $I\n$k = sum($1($I)) % 50",
];

/// Only for programs with sharing, since the exports may refuse these.
#[rustfmt::skip]
pub const SHARED: &[&str] = &[
    "$x = $y = $R", "$x, $y = $T[:2]", "$x, $y = $t", "$g = [[$I] * 2] * 3", "$R[$J] += 1", "$R.append($I)",
    "$P.add($I)", "$M[$I % 5] = $I", "$T[$J] = $R", "$k = pour($R, $R)", "$x += $x",
    "$l[a, 'p'] = $d\n$d[1] = $I",
    "$m = dict($m)", "$v = [$P] * 2", "$m = {$1: $x for $1 in range(2)}",
    "$1 = $u\n$1.append($I)",
    "$1 = $c\n$1[$I % 5] += 1",
    "$1 = $w\n$1[2].append($I)",
    "$1 = $R\n$B\n$1[0] += 1\n$k += sum($1) % 9",
    "$1 = $w[$I % 3]\n$1.append($I)",
    "$1 = deque([$R])\n$1.pop().append(3)",
    "for $1 in $T[:3]:\n    $1.append($I)\n    $B",
    "for $1, $2 in zip(range(4), $R):\n    $k += $2\n    $B",
    "for $1, $2 in zip($T, range(3)):\n    $k += $1[0]\n    $B",
    "for $1, $2 in zip(reversed($R), range(3)):\n    $k += $1\n    $B",
    "@cache\ndef $1($2):\n    $D\n    return $R\n$1(0).append(1)\n$x = $1($J)",
    "def $1($2):\n    $D\n    $2[0] += 1\n    return $2\n$x = $1($R)",
    "def $1($2):\n    $D\n    yield $2\n    yield $I\nfor $3 in $1($I):\n    $k += $3\n    $B",
    // These could be translated. Once one is, it belongs in `CHANGES` or `ASSIGNMENTS`.
    "$t[1].append($I)", "$t[0][$J] += 1",
    "for $1 in $m.values():\n    $1.append($k)",
    "$d.update($M)", "$k = shift($g) - $I", "$x, $y = $y, $x", "$g[0], $g[1] = $g[1], $g[0]", "$x, $k = $R, $I",
    "for $1 in $x:\n    if len($x) < 7:\n        $x.append($1 + 1)",
    "for $1, $2 in enumerate($x):\n    $x[-1 - $1] = $2 + $1",
    "for $1 in $x:\n    if len($x) > 2:\n        $x.remove($1)",
    "if $r is not None:\n    $r.append($I)",
    "$g.append($F)\n$1 = $g.pop(0)\n$1[0] += 1\n$h.append($1)",
];

/// The templates for a capital. The first needs no other part.
pub fn templates(letter: char) -> &'static [&'static str] {
    match letter {
        'I' => NUMBERS,
        'E' => EFFECTS,
        'C' => CONDITIONS,
        'J' => INDICES,
        'R' => ROWS,
        'F' => NEW_ROWS,
        'T' => TABLES,
        'G' => NEW_TABLES,
        'P' => SETS,
        'Q' => NEW_SETS,
        'M' => DICTS,
        'N' => NEW_DICTS,
        _ => panic!("no template has ${letter}"),
    }
}
