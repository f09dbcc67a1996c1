"""The types of arrays."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float32]
"""An array of float32."""
Integers: TypeAlias = NDArray[np.integer[Any]]
"""An array of integers, of any width."""
