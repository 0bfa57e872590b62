"""Trains the model that reads a cell, and writes its weights for src/picture/model.rs."""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from cells import OTHER, SIDE, Painter

# These must agree with src/picture/model.rs: each convolution's width, and whether it is pooled.
CONVOLUTIONS = ((16, True), (32, True), (64, False), (64, True))
HIDDEN = 128
HANDWRITTEN, CAGED, HEIGHT = OTHER + 1, OTHER + 2, OTHER + 3
BATCH = 128
# Cells are held as bytes, to fit a million in memory.
BYTE_SCALE = 84


def network() -> nn.Sequential:
    layers: list[nn.Module] = []
    width, side = 1, SIDE
    for wider, is_pooled in CONVOLUTIONS:
        layers.append(nn.Conv2d(width, wider, 3, padding=1, bias=False))
        layers += [nn.MaxPool2d(2)] if is_pooled else []
        layers += [nn.BatchNorm2d(wider), nn.ReLU()]
        width, side = wider, side // 2 if is_pooled else side
    head = nn.Linear(width * side * side, HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, HEIGHT + 1)
    return nn.Sequential(*layers, nn.Flatten(), *head)


def made_up(painter: Painter, count: int) -> tuple[Tensor, Tensor]:
    cells, truths = np.empty((count, 1, SIDE, SIDE), np.int8), np.empty((count, 4), np.float32)
    for at in range(count):
        levels, truth = painter.cell()
        cells[at, 0] = np.round(levels * BYTE_SCALE)
        truths[at] = truth.content, truth.is_handwritten, truth.is_caged, truth.height
    return torch.from_numpy(cells), torch.from_numpy(truths)


def answers(model: nn.Module, cells: Tensor) -> Tensor:
    said: Tensor = model((cells.float() / BYTE_SCALE).contiguous(memory_format=torch.channels_last))
    return said


def loss(said: Tensor, truths: Tensor) -> Tensor:
    content, handwritten, caged, height = truths.T
    is_digit = height > 0
    yes_or_no = functional.binary_cross_entropy_with_logits
    return (
        functional.cross_entropy(said[:, :HANDWRITTEN], content.long(), label_smoothing=0.005)
        + 0.3 * yes_or_no(said[is_digit, HANDWRITTEN], handwritten[is_digit])
        + 0.3 * yes_or_no(said[:, CAGED], caged)
        + 5 * functional.mse_loss(said[is_digit, HEIGHT], height[is_digit])
    )


def train(model: nn.Module, cells: Tensor, truths: Tensor, epochs: int) -> None:
    batches = len(cells) // BATCH
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=epochs * batches, pct_start=0.15)
    for epoch in range(epochs):
        right = 0
        for batch in torch.randperm(len(cells))[: batches * BATCH].view(batches, BATCH):
            # Moved by up to a pixel, so that no cell comes twice alike.
            x, y = torch.randint(3, (2,)).tolist()
            moved = functional.pad(cells[batch].float(), (1, 1, 1, 1), "replicate")[..., y : y + SIDE, x : x + SIDE]
            said = answers(model, moved)
            optimiser.zero_grad()
            torch.autograd.backward(loss(said, truths[batch]))
            optimiser.step()
            schedule.step()
            right += int((said[:, :HANDWRITTEN].argmax(1) == truths[batch, 0]).sum())
        print(f"epoch {epoch + 1}: {right / (batches * BATCH):.2%} right", flush=True)


def weights(model: nn.Sequential) -> bytes:
    """For each layer: weights by row, column, input and output; then a scale and a bias an output."""
    parts: list[Tensor] = []
    side = SIDE >> sum(is_pooled for _, is_pooled in CONVOLUTIONS)
    for layer in model:
        if isinstance(layer, nn.Conv2d):
            parts.append(layer.weight.permute(2, 3, 1, 0))
        elif isinstance(layer, nn.BatchNorm2d):
            assert layer.running_var is not None and layer.running_mean is not None
            scale = layer.weight / (layer.running_var + layer.eps).sqrt()
            parts += [scale, layer.bias - layer.running_mean * scale]
        elif isinstance(layer, nn.Linear):
            across = side if layer.out_features == HIDDEN else 1
            parts.append(layer.weight.view(layer.out_features, -1, across, across).permute(2, 3, 1, 0))
            parts += [torch.ones(layer.out_features), layer.bias]
    return bytes(torch.cat([part.flatten() for part in parts]).detach().numpy().astype("<f4").tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mnist", type=Path, help="the folder with MNIST's unpacked training files")
    parser.add_argument("output", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cells", type=int, default=500_000)
    parser.add_argument("--epochs", type=int, default=7)
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    torch.set_num_threads(1)
    cells, truths = made_up(Painter(options.mnist, options.seed), options.cells)
    model = network().to(memory_format=torch.channels_last)
    train(model, cells, truths, options.epochs)
    options.output.write_bytes(weights(model))


if __name__ == "__main__":
    main()
