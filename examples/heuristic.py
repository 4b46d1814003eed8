"""A heuristic for SCOI2005 to start from. 可以在此基础上修改的估价函数。

    knight-spirit compare "10110/01*11/10111/01001/00000" --heuristic examples/heuristic.py

It reads the judge's input, as a solution does, and prints one estimate for each board. An input may hold thousands.
像题解一样读入评测数据，对每个棋盘输出一行估价。一个输入里可能有成千上万组数据。
"""
import sys

GOAL = "111110111100*110000100000"


def estimate(board):
    # Each knight on a wrong square must move. Count the empty square too, and see what `compare` says.
    # 每个不在目标位置的骑士至少要走一步。试试把空位也算上，看看 compare 怎么说。
    return sum([knight != wanted and knight != "*" for knight, wanted in zip(board, GOAL)])


count, *rows = sys.stdin.read().split()
print(*[estimate("".join(rows[first:first + 5])) for first in range(0, 5 * int(count), 5)], sep="\n")
