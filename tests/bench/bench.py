"""The speed and memory targets. Run through tests/bench/run."""

import filecmp
import importlib
import random
import sys
from collections.abc import Callable

import numpy as np
import openpyxl
from measure import Job, cli, in_turn, report, report_speed_up, run_once

GENERATOR = np.random.default_rng(1)


def save(name: str, cells: np.ndarray) -> None:
    np.savetxt(name, cells, fmt="%d", delimiter=",")


def numpy(code: str, expected: str = "") -> Job:
    load = "import numpy as np; load = lambda f, t=np.int64: np.loadtxt(f, delimiter=',', dtype=t)"
    return Job([sys.executable, "-c", f"{load}; {code}"], expected)


def make_grids(side: int) -> None:
    order = GENERATOR.permutation
    save(f"latin-{side}.csv", order(side)[(order(side)[:, None] + order(side)) % side] + 1)
    twelve_digits = GENERATOR.choice(9 * 10**11, side * side, replace=False) + 10**11
    save(f"distinct-{side}.csv", twelve_digits.reshape(side, side))


def make_composites() -> None:
    """Products of two 31-bit primes, which no trial division can settle."""
    start = 2**31 - 2**22
    is_prime = np.ones(2**22, dtype=bool)
    for divisor in range(2, 46341):
        is_prime[-start % divisor::divisor] = False
    factors = GENERATOR.choice(np.flatnonzero(is_prime) + start, (2, 1000, 1000))
    save("composites.csv", factors[0] * factors[1])


def beside_numpy(what: str, ours: Job, peer: Job, target: float) -> None:
    our_cost, peer_cost = in_turn(ours, peer)
    report_speed_up(what, our_cost, peer_cost, target)
    peaks = f"{our_cost.mebibytes:.0f} MiB against {peer_cost.mebibytes:.0f} MiB"
    report(f"{what}: peak memory", peaks, "less", our_cost.mebibytes < peer_cost.mebibytes)


def bench_grids() -> None:
    for side in (632, 2000):
        make_grids(side)
    for name in ("a.csv", "b.csv"):
        save(name, GENERATOR.integers(100, 1000, (1000, 1000)))
    make_composites()

    beside_numpy("Latin check", cli("check latin latin-2000.csv", "yes"), numpy(
        "a = load('latin-2000.csv'); s = np.sort(a[0]); print((s[1:] != s[:-1]).all() and "
        "(np.sort(a, 1) == s).all() and (np.sort(a, 0) == s[:, None]).all())", "True"), 10)
    beside_numpy("Duplicates", cli("check no-duplicates distinct-2000.csv", "yes"), numpy(
        "a = load('distinct-2000.csv'); print(np.unique(a).size == a.size)", "True"), 5)
    beside_numpy("Product", cli("multiply a.csv b.csv -o ours.csv"), numpy(
        "np.savetxt('peer.csv', load('a.csv', float) @ load('b.csv', float), '%d', ',')"), 2)
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in GENERATOR.permutation(10**6).reshape(1000, 1000).tolist():
        sheet.append(row)
    book.save("distinct.xlsx")
    peer = Job([sys.executable, "-c", "import openpyxl; print(len({cell for row in openpyxl.load_workbook("
                "'distinct.xlsx', read_only=True).active.values for cell in row}))"], "1000000")
    report_speed_up("Workbook", *in_turn(cli("check no-duplicates distinct.xlsx", "yes"), peer, rounds=3), 6)
    if not filecmp.cmp("ours.csv", "peer.csv", shallow=False):
        sys.exit("the two products differ")
    flint = Job(["./flint-primes"], "0\n", stdin="composites.csv")
    report_speed_up("Primes", *in_turn(cli("check no-primes composites.csv", "yes"), flint), 2)

    for check, name in (("latin", "latin"), ("no-duplicates", "distinct")):
        small, large = in_turn(*(cli(f"check {check} {name}-{side}.csv", "yes") for side in (632, 2000)))
        growth = large.seconds / small.seconds
        report(f"Ten times the cells, {check}", f"{growth:.1f}× the time", "13× at most", growth <= 13)


def random_position(chance: random.Random) -> str:
    """From none to all of a board's queens, as far as they fit without attacks."""
    size = chance.randint(8, 32)
    wanted = chance.randint(0, size)
    queens: list[tuple[int, int]] = []
    for square in chance.sample(range(size * size), size * size):
        row, column = divmod(square, size)
        if len(queens) < wanted and all(
            row != r and column != c and abs(row - r) != abs(column - c) for r, c in queens
        ):
            queens.append((row, column))
    files = [chr(65 + i) if i < 26 else "A" + chr(39 + i) for i in range(size)]
    return " ".join([str(size), *(f"{files[column]}{row + 1}" for row, column in queens)])


def bench_solving() -> None:
    count = "14772512"
    textbook, portable, vector, two = in_turn(
        Job(["./textbook-queens", "16"], count),
        cli("queens count 16 --threads 1", count, portable=True),
        cli("queens count 16 --threads 1", count),
        cli("queens count 16 --threads 2", count),
    )
    report_speed_up("Counting 16 queens, portable", portable, textbook, 7)
    report_speed_up("Counting 16 queens, AVX2", vector, textbook, 40)
    report_speed_up("Two threads against one, 16 queens", two, vector, 1.7)
    pair = in_turn(*(cli(f"queens count 17 --threads {threads}", "95815104") for threads in (2, 1)))
    report_speed_up("Two threads against one, 17 queens", *pair, 1.7)

    for what, job in (
        ("Solving an empty board of 1,000,000", cli("queens solve 1000000 --json", "columns")),
        ("Solving 1,000 with three given", cli("queens solve 1000 A1 C500 ZZ999 --json", "columns")),
        ("A tour of 1000×1000", cli("tour 1000", " ")),
    ):
        seconds = in_turn(job)[0].seconds
        report(what, f"{seconds * 1000:.0f} ms", "1 s", seconds <= 1)

    with open("million-queens.txt", "w") as file:
        # Every even row and then every odd one: a solution where the size leaves 4 on division by 6.
        print(*range(2, 10**6 + 1, 2), *range(1, 10**6, 2), file=file)
    cost = in_turn(cli("check queens million-queens.txt", "yes"))[0]
    report("Checking a list of 1,000,000 queens", f"{cost.seconds * 1000:.0f} ms, {cost.mebibytes:.0f} MiB",
           "1 s, 100 MiB", cost.seconds <= 1 and cost.mebibytes <= 100)

    chance = random.Random(1)
    times = sorted(run_once(cli(f"queens solve {random_position(chance)}")).seconds for _ in range(2000))
    slow = times[len(times) * 99 // 100]
    measured = f"{slow * 1000:.0f} ms; the slowest, {times[-1] * 1000:.0f} ms"
    report("99 of 100 random positions up to 32×32", measured, "100 ms", slow <= 0.1)


def main(names: list[str]) -> None:
    suites: dict[str, Callable[[], None]] = {"grids": bench_grids, "solving": bench_solving}
    for name in ("checkers", "fox", "reversi", "four", "chess", "backgammon", "stratego", "desktop", "kills"):
        suites[name] = lambda name=name: importlib.import_module(name).bench()
    if not names or not set(names) <= suites.keys():
        sys.exit(f"Name one or more of: {' '.join(suites)}")
    print("| Job | Measured | Target | |\n|---|---|---|---|")
    for name in names:
        suites[name]()


if __name__ == "__main__":
    main(sys.argv[1:])
