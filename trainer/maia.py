"""Runs a Maia-1 network for bench/maia.ts: maia.py NETWORK.onnx.gz < bitboards > logits"""

import gzip
import sys
from pathlib import Path

import numpy as np
import onnxruntime

PLANES, MOST_MOVES, FIFTY_MOVE_PLANE, BATCH = 112, 128, 109, 256
POSITION = np.dtype([("planes", "u1", 8 * PLANES), ("halfmoves", "<u2"), ("moves", "<u2", MOST_MOVES)])

options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 1
session = onnxruntime.InferenceSession(gzip.decompress(Path(sys.argv[1]).read_bytes()), options)
positions = np.frombuffer(sys.stdin.buffer.read(), POSITION)
for first in range(0, len(positions), BATCH):
    batch = positions[first : first + BATCH]
    planes = np.unpackbits(batch["planes"], axis=1, bitorder="little").reshape(-1, PLANES, 8, 8).astype(np.float32)
    planes[:, FIFTY_MOVE_PLANE] = batch["halfmoves"][:, None, None]
    (logits,) = session.run(["/output/policy"], {"/input/planes": planes})
    sys.stdout.buffer.write(np.take_along_axis(logits, batch["moves"], axis=1).astype("<f4").tobytes())
