"""A solution of SCOI2005 with the commonest mistake in it. `knight-spirit stress` finds it."""
import sys

GOAL = "111110111100*110000100000"
JUMPS = [[b for b in range(25) if abs((a // 5 - b // 5) * (a % 5 - b % 5)) == 2] for a in range(25)]


def search(board, gap, last_gap, misplaced, moves_left):
    if moves_left == 0:
        return True
    for square in JUMPS[gap]:
        knight = board[square]
        after = misplaced - (knight != GOAL[square]) + (knight != GOAL[gap])
        if square != last_gap and after < moves_left:
            board[gap] = knight
            if search(board, square, gap, after, moves_left - 1):
                return True
            board[square] = knight
    return False


count, *rows = sys.stdin.read().split()
for first in range(0, 5 * int(count), 5):
    board = list("".join(rows[first:first + 5]))
    misplaced = sum(knight not in ("*", wanted) for knight, wanted in zip(board, GOAL))
    print(next((moves for moves in range(1, 16) if search(board[:], board.index("*"), -1, misplaced, moves)), -1))
