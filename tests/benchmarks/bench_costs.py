"""What each descriptor costs on one core, and whether int8, batches or reduced JPEG decoding would pay."""

import io
import shutil

import cv2
import numpy as np
import onnx
from onnxruntime import quantization
from PIL import Image
from threadpoolctl import threadpool_limits

from faceapp.case.case import Case
from faceapp.case.search.searcher import Searcher
from faceapp.core.files.contents import sha256_of
from faceapp.core.progress import Progress
from faceapp.learning.reduction import unit_rows
from faceapp.methods.base import Request
from faceapp.methods.sample import queries_of
from faceapp.vision.alignment import align
from faceapp.vision.descriptors import lbp
from faceapp.vision.packs import load_pack
from faceapp.vision.runtime import open_session
from tests.benchmarks.common import CACHE, IMAGES, MODELS, calls, evaluate, report, timed
from tests.support.cases import analyse
from tests.support.data import SHARED


def milliseconds(work, items):
    work(items[0])
    return 1000 * timed(lambda: [work(item) for item in items]) / len(items)


def descriptors(case):
    searcher = Searcher.open(case, case.snapshot(), "codewords", Progress())
    queries, builtin = queries_of(searcher.faces, np.flatnonzero(searcher.allowed)[:13_000:100]), load_pack("builtin")
    report("LBP of a face", f"{milliseconds(lbp.lbp, [lbp.face_window(query.crop) for query in queries]):.2f} ms")
    photos = sorted(IMAGES.glob("*/*.jpg"))[::100]
    report(
        "builtin: all the work on an LFW photo",
        f"{milliseconds(lambda path: analyse(builtin, path), photos):.0f} ms",
    )
    method = searcher.method
    report(
        "codewords: encoding a face, with its attributes",
        f"{milliseconds(lambda query: method.describe([query]), queries):.0f} ms",
    )
    described = [method.describe([query]) for query in queries]
    each = milliseconds(
        lambda probe: probe.scores.clear() or method.search(searcher.faces, probe, None, Request(20, searcher.allowed)),
        described,
    )
    size = sum(path.stat().st_size for path in case.indexes_folder.glob("codewords-*/*"))
    report("codewords: an LFW query; the index with its dictionaries", f"{each:.2f} ms; {size / 1e6:.0f} MB")


def shortcuts():
    # People with one photo are no protocol's queries, so they may calibrate the int8 model.
    loners, pack = (
        [folder for folder in sorted(IMAGES.iterdir()) if len(list(folder.iterdir())) == 1],
        load_pack(str(MODELS)),
    )
    crops = [face.crop.decode() for folder in loners[::30] for face in analyse(pack, next(folder.iterdir())).faces]
    aligned = np.array(
        [align.warp(crop.pixels, align.similarity(crop.points, align.FIVE_POINTS), (112, 112)) for crop in crops]
    )
    batch = (
        ((aligned - (123.675, 116.28, 103.53)) / (58.395, 57.12, 57.375))
        .transpose(0, 3, 1, 2)
        .astype(np.float32, order="C")
    )
    model = onnx.load(MODELS / "mobilefacenet.onnx")
    name, singles = model.graph.input[0].name, list(batch[:, None])

    def measure(title, content, inputs, exact=None):
        session = open_session(content)
        vectors = unit_rows(np.concatenate([session.run(None, {name: each})[0] for each in inputs]))
        cost = milliseconds(lambda each: session.run(None, {name: each}), inputs) / len(inputs[0])
        report(
            title,
            f"{cost:.2f} ms a face"
            + (
                ""
                if exact is None
                else f"; mean cosine to float {(vectors * exact[: len(vectors)]).sum(axis=1).mean():.3f}"
            ),
        )
        return vectors

    exact = measure("Embedder, float", model.SerializeToString(), singles)

    class Examples(quantization.CalibrationDataReader):
        rest = iter(singles[::4])

        def get_next(self):
            return next(({name: each} for each in self.rest), None)

    small = shutil.copytree(MODELS, CACHE / "int8", copy_function=shutil.copyfile, dirs_exist_ok=True)
    newer = onnx.version_converter.convert_version(model, 13) if model.opset_import[0].version < 13 else model
    quantization.quantize_static(
        newer, small / "mobilefacenet.onnx", Examples(), per_channel=True, activation_type=quantization.QuantType.QUInt8
    )
    manifest = (MODELS / "pack.toml").read_text()
    (small / "pack.toml").write_text(
        manifest.replace(pack.info.hashes["embedder"], sha256_of(small / "mobilefacenet.onnx"))
    )
    measure("  int8", (small / "mobilefacenet.onnx").read_bytes(), singles, exact)
    report("  int8 on unseen: 1-call@1 / 10 / 20", calls(evaluate("unseen", models=small)))
    model = onnx.load(MODELS / "mobilefacenet.onnx")
    for value in (model.graph.input[0], model.graph.output[0]):
        value.type.tensor_type.shape.dim[0].dim_param = "batch"
    del model.graph.value_info[:]
    measure("  batches of 16", model.SerializeToString(), np.split(batch[:128], 8), exact)

    jpeg = (SHARED / "samples/formats/cameras/jolla.jpg").read_bytes()

    def decode(reduction):
        image = Image.open(io.BytesIO(jpeg))
        image.draft("RGB", (image.width // reduction, image.height // reduction))
        image.load()

    report(
        "Decoding an 8-megapixel JPEG; at half size",
        f"{milliseconds(decode, [1] * 10):.0f} ms; {milliseconds(decode, [2] * 10):.0f} ms",
    )


if __name__ == "__main__":
    if not list(CACHE.glob("lfw_map/indexes/codewords-*")):
        evaluate("map", "--method", "codewords")
    cv2.setNumThreads(1)
    with Case(CACHE / "lfw_map") as case, threadpool_limits(1):
        descriptors(case)
        shortcuts()
