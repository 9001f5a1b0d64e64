"""ONNX Runtime sessions."""

import onnxruntime

onnxruntime.disable_telemetry_events()

# Named one by one, because the list of available providers also holds one that calls a cloud service.
_PROVIDERS = ("CUDAExecutionProvider", "DmlExecutionProvider", "CPUExecutionProvider")


def open_session(model: bytes) -> onnxruntime.InferenceSession:
    """One thread a session: an import runs a process on each core."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 3
    available = onnxruntime.get_available_providers()
    return onnxruntime.InferenceSession(model, options, providers=[name for name in _PROVIDERS if name in available])
