#pragma once

namespace replab {

// Qt can return with the upper halves of the AVX registers still in use. Until they are cleared, Intel's
// processors make all ordinary floating-point arithmetic wait on them, which slows a run by an eighth.
void clear_upper_vector_registers();

}  // namespace replab
