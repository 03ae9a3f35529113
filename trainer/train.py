"""Trains the human model. docs/methods/human.md says how to run it."""

import argparse
import json
import random
from collections.abc import Callable, Iterable
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional
from torch.optim import AdamW, Optimizer
from torch.optim.lr_scheduler import LambdaLR

from examples import ROOT, Batch, Stretch, read_set, row_counts
from network import ERROR_LOSSES, Network, Prediction

LEARNING_RATE = 2e-3
WARM_UP_STEPS = 100
SECOND_STAGE_PASSES = 6
# On games that it never saw, the first stage is a little too sure. This calibrates it on the tuning games.
SHARPNESS = 0.96
REPORTS = 12
OPENING_PLIES = 10


def risk_loss(prediction: Prediction, batch: Batch) -> Tensor:
    """The engine's own choice is known to be no error, so it teaches nothing."""
    counts = (batch.loss >= 0) & ~(batch.has_best & (batch.played == batch.best))
    errors = batch.loss[:, None] >= ERROR_LOSSES
    return functional.binary_cross_entropy_with_logits(prediction.risks, errors.float(), counts.float()[:, None])


def first_stage_loss(prediction: Prediction, batch: Batch) -> Tensor:
    choice = prediction.blind[batch.played].mean() + 0.1 * prediction.first_look[batch.played].mean()
    return 0.5 * risk_loss(prediction, batch) - choice


def second_stage_loss(prediction: Prediction, batch: Batch) -> Tensor:
    return risk_loss(prediction, batch) - prediction.informed[batch.played].mean()


@torch.no_grad()
def figures(network: Network, stretches: Iterable[Stretch]) -> str:
    rows = []
    for stretch in stretches:
        batch = stretch.load()
        prediction = network(batch)
        columns = []
        for chances in (prediction.blind, prediction.informed):
            played = chances[batch.played]
            top = played.scatter_reduce(0, batch.position_of_move, chances, "amax")
            columns += [(played >= top).float(), -played]
        rows.append(torch.stack(columns, dim=1)[batch.ply >= OPENING_PLIES])
    alone, alone_loss, helped, helped_loss = torch.cat(rows).mean(dim=0).tolist()
    return f"matches {alone:.2%} (log loss {alone_loss:.4f}); with the engine {helped:.2%} ({helped_loss:.4f})"


def fit(
    network: Network,
    plan: list[Stretch],
    optimizer: Optimizer,
    loss_of: Callable[[Prediction, Batch], Tensor],
    tuning: list[Stretch],
) -> None:
    schedule = LambdaLR(optimizer, lambda step: min((step + 1) / WARM_UP_STEPS, 1 - step / len(plan)))
    for step, stretch in enumerate(plan, start=1):
        batch = stretch.load()
        network.zero_grad()
        loss_of(network(batch), batch).backward()  # type: ignore[no-untyped-call]
        optimizer.step()
        schedule.step()
        if step * REPORTS % len(plan) < REPORTS:
            print(f"{step} of {len(plan)}: {figures(network, tuning)}", flush=True)


def passes_over(stretches: list[Stretch], passes: int) -> list[Stretch]:
    return [stretch for _ in range(passes) for stretch in random.sample(stretches, len(stretches))]


def first_stage(network: Network, plan: list[Stretch], tuning: list[Stretch]) -> None:
    """Learns what people play, and from Lichess's scores which of their moves are errors."""
    optimizer = AdamW(network.parameters(), LEARNING_RATE, betas=(0.9, 0.99), weight_decay=0.03, fused=True)
    fit(network, plan, optimizer, first_stage_loss, tuning)


def second_stage(network: Network, tuning: list[Stretch]) -> None:
    """Learns what our own engine's move and scores add, on games that the first stage never saw."""
    network.requires_grad_(False)
    for parameter in network.appeal.parameters():
        parameter.mul_(SHARPNESS)
    learners = [parameter.requires_grad_() for parameter in network.second_stage()]
    fit(network, passes_over(tuning, SECOND_STAGE_PASSES), AdamW(learners, 2e-3), second_stage_loss, tuning)


@torch.no_grad()
def answers_on(network: Network, stretch: Stretch) -> list[dict[str, float | list[float]]]:
    """For the test of the forward pass in TypeScript. All are of the move that was played."""
    batch = stretch.load()
    prediction = network(batch)
    return [
        {
            "ply": int(batch.ply[index]),
            "blind": round(float(prediction.blind[played].exp()), 6),
            "informed": round(float(prediction.informed[played].exp()), 6),
            "risks": [round(risk, 6) for risk in prediction.risks[index].sigmoid().tolist()],
        }
        for index, played in enumerate(batch.played)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="a folder for 12 GB of positions, which a later run uses again")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--passes", type=int, default=3, help="over all games, before a last one over rapid games")
    options = parser.parse_args()
    random.seed(options.seed)
    torch.manual_seed(options.seed)
    # More threads gain little at this size, and would add up in another order.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)

    rapid, other, tuning = (read_set(options.work, name, options.seed) for name in ("rapid", "other", "tuning"))
    network = Network(row_counts(options.work, "rapid"))
    first_stage(network, passes_over(rapid + other, options.passes) + passes_over(rapid, 1), tuning)
    second_stage(network, tuning)

    (ROOT / "model/human.bin").write_bytes(network.packed())
    print(f"Rounded to bytes: {figures(network, tuning)}")
    answers = answers_on(network, read_set(options.work, "check", options.seed)[0])
    (ROOT / "test/fixtures/trainer/answers.json").write_text(json.dumps(answers) + "\n")


if __name__ == "__main__":
    main()
