"""Remakes `src/weights.bin`. `docs/pictures.md` says what it needs."""

import argparse
from multiprocessing import Pool
from pathlib import Path

import cells
import glyphs
import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

SEED = 1
BATCH = 128
CHUNK = 2000
# Ink is kept in bytes, with this many steps to 1.
STEPS = 80
# The outputs for a whole cell, as `src/network.rs` reads them.
DIGIT, TURNS, HANDWRITTEN, CAGE = slice(0, 10), slice(10, 15), 15, 16


def layer(inputs: int, outputs: int, size: int, stride: int = 1, pad: int = 0) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, size, stride, pad, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU())


class Network(nn.Module):
    """Three layers find strokes. One branch then reads the whole cell, and one its small marks."""

    def __init__(self) -> None:
        super().__init__()
        self.strokes = nn.Sequential(
            layer(1, 16, 5, 2, 2), layer(16, 32, 3, 2, 1), layer(32, 48, 3, 1, 1)
        )
        self.whole = nn.Sequential(
            nn.MaxPool2d(2),
            layer(48, 48, 3, 1, 1),
            nn.MaxPool2d(2),
            layer(48, 96, 3),
            nn.Conv2d(96, 17, 1),
        )
        self.marks = nn.Sequential(layer(48, 64, 1), nn.Conv2d(64, 9, 1))

    def forward(self, ink: Tensor) -> tuple[Tensor, Tensor]:
        strokes = self.strokes(ink)
        # A mark counts wherever in the cell it is, so any layout will do.
        return self.whole(strokes).flatten(1), self.marks(strokes).amax((2, 3))


def draw_chunk(start: int, families: list[str]) -> tuple[NDArray[np.int8], NDArray[np.int8]]:
    drawn = [cells.draw(seed, families) for seed in range(start, start + CHUNK)]
    inks = np.round(np.stack([ink for ink, _ in drawn]) * STEPS).astype(np.int8)
    rows = [
        [it.digit, it.quarter_turns, it.is_handwritten, it.has_cage, *it.marks] for _, it in drawn
    ]
    return inks, np.array(rows, np.int8)


def draw_cells(seeds: range, families: list[str]) -> tuple[Tensor, Tensor]:
    with Pool() as pool:
        chunks = pool.starmap(draw_chunk, [(start, families) for start in seeds[::CHUNK]])
    inks, labels = (torch.from_numpy(np.concatenate(part)) for part in zip(*chunks, strict=True))
    return inks, labels.long()


def as_input(inks: Tensor) -> Tensor:
    return (inks[:, None].float() / STEPS).contiguous(memory_format=torch.channels_last)


def loss_of(whole: Tensor, marks: Tensor, labels: Tensor) -> Tensor:
    def choice(outputs: Tensor, wanted: Tensor) -> Tensor:
        return functional.cross_entropy(outputs, wanted, ignore_index=cells.UNKNOWN)

    def yes_or_no(outputs: Tensor, wanted: Tensor) -> Tensor:
        known = wanted != cells.UNKNOWN
        return functional.binary_cross_entropy_with_logits(outputs[known], wanted[known].float())

    return (
        choice(whole[:, DIGIT], labels[:, 0])
        + 0.3 * choice(whole[:, TURNS], labels[:, 1])
        + 0.7 * yes_or_no(whole[:, HANDWRITTEN], labels[:, 2])
        + 0.3 * yes_or_no(whole[:, CAGE], labels[:, 3])
        + 5 * yes_or_no(marks, labels[:, 4:])
    )


def train(network: Network, inks: Tensor, labels: Tensor, epochs: int) -> None:
    batches = len(inks) // BATCH
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 6e-3, epochs * batches, pct_start=0.1)
    for epoch in range(epochs):
        total = 0.0
        for batch in torch.randperm(len(inks))[: batches * BATCH].view(batches, BATCH):
            whole, marks = network(as_input(inks[batch]))
            loss = loss_of(whole, marks, labels[batch])
            optimizer.zero_grad()
            torch.autograd.backward(loss)
            optimizer.step()
            schedule.step()
            total += loss.item()
        print(f"epoch {epoch + 1}: loss {total / batches:.4f}", flush=True)


def measure(network: Network, inks: Tensor, labels: Tensor) -> None:
    with torch.no_grad():
        outputs = [network(as_input(batch)) for batch in inks.split(BATCH)]
    whole, marks = (torch.cat(part) for part in zip(*outputs, strict=True))
    has_digit, wanted_marks = whole[:, DIGIT].argmax(1) == labels[:, 0], labels[:, 4:] == 1
    is_printed, is_written = labels[:, 2] == 0, labels[:, 2] == 1
    shares = {
        "printed digits": has_digit[is_printed & (labels[:, 0] > 0)],
        "handwritten digits": has_digit[is_written & (labels[:, 0] > 0)],
        "handwriting known as such": whole[is_written, HANDWRITTEN] > 0,
        "marked cells": ((marks > 0) == wanted_marks).all(1)[is_printed & wanted_marks.any(1)],
    }
    for name, is_right in shares.items():
        print(f"{name}: {is_right.float().mean():.2%} of {len(is_right)}")


def weights_of(network: Network) -> bytes:
    """For each layer: a scale and a bias for each output, and then each weight as a byte."""
    packed = b""
    modules = [it for it in network.modules() if isinstance(it, nn.Conv2d | nn.BatchNorm2d)]
    for module, following in zip(modules, [*modules[1:], None], strict=True):
        if not isinstance(module, nn.Conv2d):
            continue
        convolution = module
        if isinstance(following, nn.BatchNorm2d):
            convolution = nn.utils.fuse_conv_bn_eval(module, following)
        assert convolution.bias is not None
        # The order is row, column, input, output.
        weights = convolution.weight.detach().permute(2, 3, 1, 0).numpy()
        scales = np.abs(weights).max((0, 1, 2)).clip(1e-9) / 127
        packed += scales.astype("<f4").tobytes()
        packed += convolution.bias.detach().numpy().astype("<f4").tobytes()
        packed += np.round(weights / scales).astype(np.int8).tobytes()
    return packed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cells", type=int, default=400_000)
    parser.add_argument("--epochs", type=int, default=6)
    options = parser.parse_args()
    inks, labels = draw_cells(range(options.cells), glyphs.PRINTED)
    unseen = draw_cells(range(options.cells, options.cells + 5 * CHUNK), glyphs.HELD_OUT)

    torch.manual_seed(SEED)
    network = Network()
    train(network, inks, labels, options.epochs)
    network.eval()
    print("On fonts that it has not seen:")
    measure(network, *unseen)
    (Path(__file__).parent.parent / "src/weights.bin").write_bytes(weights_of(network))


if __name__ == "__main__":
    main()
