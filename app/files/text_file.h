#pragma once

#include <QByteArray>
#include <QString>
#include <string>

#include "sim/base/result.h"

namespace replab {

// What becomes of bytes that are not text. A reader that skips most of its file can take them as U+FFFD.
enum class StrayBytes : std::uint8_t { refused, replaced };

// The file as UTF-8 with plain newlines, from UTF-8 or UTF-16, with or without a byte-order mark.
Result<std::string> read_text_file(const QString& path, qint64 max_bytes,
                                   StrayBytes stray = StrayBytes::refused);

}  // namespace replab
