"""Reads the positions that examples.ts writes, a batch at a time."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

BATCH_SIZE = 256
ROOT = Path(__file__).parent.parent


@dataclass
class Facts:
    """Lists of rows, laid end to end."""

    rows: Tensor
    sizes: Tensor

    @property
    def starts(self) -> Tensor:
        return self.sizes.cumsum(0) - self.sizes


@dataclass
class Batch:
    """The legal moves of all its positions are in one list, and `played` and `best` point into that."""

    boards: Facts
    moves: Facts
    position_of_move: Tensor
    played: Tensor
    best: Tensor
    has_best: Tensor
    rating: Tensor
    ply: Tensor
    loss: Tensor
    """Of the move played, in centipawns. Negative in a game without scores."""
    score: Tensor


@dataclass
class Stretch:
    """A batch that is still on the disk."""

    positions: NDArray[np.int16]
    boards: NDArray[np.int16]
    sizes: NDArray[np.int16]
    moves: NDArray[np.int16]

    def load(self) -> Batch:
        positions, boards, sizes, moves = (
            torch.from_numpy(part.astype(np.int64)) for part in (self.positions, self.boards, self.sizes, self.moves)
        )
        board_sizes, move_counts, played, best, rating, ply, loss = positions.T[:7]
        first_moves = move_counts.cumsum(0) - move_counts
        return Batch(
            boards=Facts(boards, board_sizes),
            moves=Facts(moves, sizes),
            position_of_move=torch.repeat_interleave(move_counts),
            played=first_moves + played,
            best=first_moves + best.clamp(min=0),
            has_best=best >= 0,
            rating=rating,
            ply=ply,
            loss=loss,
            score=positions[:, 7:],
        )


def stretches_in(folder: Path) -> list[Stretch]:
    positions, boards, sizes, moves = (
        np.memmap(folder / name, np.int16, "r") for name in ("positions", "boards", "sizes", "moves")
    )
    table = positions.reshape(-1, 9)
    stretches = []
    board = size = move = 0
    for first in range(0, len(table), BATCH_SIZE):
        rows = table[first : first + BATCH_SIZE]
        board_end, size_end = board + int(rows[:, 0].sum()), size + int(rows[:, 1].sum())
        move_end = move + int(sizes[size:size_end].sum())
        stretches.append(Stretch(rows, boards[board:board_end], sizes[size:size_end], moves[move:move_end]))
        board, size, move = board_end, size_end, move_end
    return stretches


def read_set(work: Path, name: str, seed: int) -> list[Stretch]:
    """Has the set written first, unless an earlier run left it."""
    folder = work / name
    if not (folder / "rows.json").exists():
        script = ["--max-old-space-size=6000", "--import=tsx", "trainer/examples.ts"]
        subprocess.run(["node", *script, name, str(folder.resolve()), str(seed)], cwd=ROOT, check=True)
    return [stretch for part in sorted(folder.glob("*/")) for stretch in stretches_in(part)]


def row_counts(work: Path, name: str) -> dict[str, int]:
    counts: dict[str, int] = json.loads((work / name / "rows.json").read_text())
    return counts
