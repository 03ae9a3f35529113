"""The network. src/human/network.ts is its forward pass in TypeScript, and reads the file that `packed` gives."""

import hashlib
import struct
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.autograd.function import FunctionCtx
from torch.nn import functional

from examples import Batch, Facts

BOARD, WIDE, NARROW, JUDGE = 128, 96, 64, 32
SQUARE_ROWS = 2 * 6 * 64
ERROR_LOSSES = torch.tensor([50, 100, 200])


class SumOfRows(torch.autograd.Function):
    """`embedding_bag`, whose own backward pass takes several times as long on a CPU."""

    @staticmethod
    def forward(context: FunctionCtx, table: Tensor, rows: Tensor, sizes: Tensor) -> Tensor:
        context.save_for_backward(table, rows, sizes)
        return functional.embedding_bag(rows, table.detach(), sizes.cumsum(0) - sizes, mode="sum")

    @staticmethod
    def backward(context: FunctionCtx, *gradients: Tensor) -> tuple[Tensor, None, None]:
        table, rows, sizes = context.saved_tensors  # type: ignore[attr-defined]
        by_row = np.argsort(rows.numpy().astype(np.int16), kind="stable")
        users = torch.from_numpy(np.repeat(np.arange(len(sizes)), sizes.numpy())[by_row])
        uses = torch.bincount(rows, minlength=len(table))
        return functional.embedding_bag(users, gradients[0].contiguous(), uses.cumsum(0) - uses, mode="sum"), None, None


class Table(nn.Module):
    def __init__(self, rows: int, width: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(0.03 * torch.randn(rows, width))

    def forward(self, facts: Facts) -> Tensor:
        total: Tensor = SumOfRows.apply(self.weight, facts.rows, facts.sizes)  # type: ignore[no-untyped-call]
        return total


def pairs(rows: Tensor) -> Facts:
    return Facts(rows.flatten(), torch.full((len(rows),), 2))


def log_softmax(scores: Tensor, batch: Batch) -> Tensor:
    """Among the moves of each position."""
    owner, zeros = batch.position_of_move, torch.zeros(len(batch.played))
    scores = scores - zeros.scatter_reduce(0, owner, scores.detach(), "amax", include_self=False)[owner]
    return scores - zeros.index_add(0, owner, scores.exp()).log().index_select(0, owner)


def at_level(terms: Tensor, rating: Tensor) -> Tensor:
    """The rating comes in last, as a parabola, so that one pass answers for every level."""
    level = ((rating - 1500) / 900).clamp(-1, 1)
    return terms[..., 0] + level * (terms[..., 1] + level * terms[..., 2])


@dataclass
class Prediction:
    first_look: Tensor
    blind: Tensor
    """Log chances without the engine. `informed` has those given its best move."""
    informed: Tensor
    risks: Tensor
    """Log odds that the move played is an inaccuracy or worse, a mistake or worse, and a blunder."""


class Network(nn.Module):
    def __init__(self, rows: dict[str, int]) -> None:
        super().__init__()
        self.board = Table(rows["board"], BOARD)
        self.context = nn.Linear(BOARD, 2 * WIDE + NARROW)
        self.move = Table(rows["move"], WIDE)
        self.squares = Table(SQUARE_ROWS, WIDE)
        self.narrow = nn.Linear(WIDE, NARROW)
        self.first_look = nn.Linear(NARROW, 1)
        self.rivals = nn.Linear(NARROW, NARROW)
        self.second_look = nn.Linear(NARROW, NARROW)
        self.appeal = nn.Linear(NARROW, 3)
        self.score = Table(rows["score"], JUDGE)
        self.judge = nn.Linear(NARROW, JUDGE)
        self.verdict = nn.Linear(JUDGE, 12)

    def second_stage(self) -> list[nn.Parameter]:
        return [*self.score.parameters(), *self.judge.parameters(), *self.verdict.parameters()]

    def forward(self, batch: Batch) -> Prediction:
        owner, starts = batch.position_of_move, batch.moves.starts
        context = self.context(self.board(batch.boards).relu())
        shift, gate, outlook = context.split([WIDE, WIDE, NARROW], dim=1)
        squares = self.squares(pairs(batch.moves.rows[torch.stack([starts, starts + 1], dim=1)]))
        wide = torch.addcmul(
            self.move(batch.moves) + shift.index_select(0, owner), squares, gate.index_select(0, owner)
        )
        moves = self.narrow(wide.relu_()).relu_()

        # Each move is looked at again, beside the mean of the moves that looked likely at first.
        first_look = log_softmax(self.first_look(moves)[:, 0], batch)
        likely = torch.zeros_like(outlook).index_add(0, owner, first_look.exp()[:, None] * moves)
        moves = moves + (self.second_look(moves) + (self.rivals(likely) + outlook).index_select(0, owner)).relu_()
        appeal = at_level(self.appeal(moves), batch.rating[owner])

        score = self.score(pairs(batch.score))
        played, best = (
            at_level(self.verdict((self.judge(moves[which]) + score).relu()).view(-1, 4, 3), batch.rating[:, None])
            for which in (batch.played, batch.best)
        )
        informed = appeal.index_add(0, batch.best, best[:, 0] * batch.has_best)
        return Prediction(first_look, log_softmax(appeal, batch), log_softmax(informed, batch), played[:, 1:])

    @torch.no_grad()
    def packed(self) -> bytes:
        """Rounds the weights to a byte each, here as well as in the file, so that both give the same answers."""
        parts = []
        for layer in self.children():
            # A row for each input, and the bias as one more.
            is_linear = isinstance(layer, nn.Linear)
            weight = layer.get_parameter("weight")
            matrix = torch.cat([weight.T, layer.get_parameter("bias")[None]]) if is_linear else weight
            scales = matrix.abs().amax(dim=1, keepdim=True).clamp(min=1e-12) / 127
            steps = (matrix / scales).round()
            parts += [struct.pack("<HH", *matrix.shape), scales.numpy().astype("<f4").tobytes()]
            parts.append(steps.to(torch.int8).numpy().tobytes())
            rounded = steps * scales
            weight.copy_(rounded[:-1].T if is_linear else rounded)
            if is_linear:
                layer.get_parameter("bias").copy_(rounded[-1])
        body = b"".join(parts)
        return body + hashlib.sha256(body).digest()
