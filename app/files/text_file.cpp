#include "app/files/text_file.h"

#include <fmt/core.h>

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

namespace replab {
namespace {

// Without a mark, UTF-16 still shows itself: the first character is ASCII, so half of it is zero.
QStringConverter::Encoding encoding_of(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) return *marked;
    if (bytes.size() >= 2 && bytes[0] != 0 && bytes[1] == 0) return QStringConverter::Utf16LE;
    if (bytes.size() >= 2 && bytes[0] == 0 && bytes[1] != 0) return QStringConverter::Utf16BE;
    return QStringConverter::Utf8;
}

}  // namespace

Result<std::string> read_text_file(const QString& path, qint64 max_bytes, StrayBytes stray) {
    const std::string source = path.toStdString();
    if (QFileInfo{path}.isDir()) return Diagnostic{"this is a folder; name a file in it", source};
    QFile file{path};
    if (!file.open(QIODevice::ReadOnly))
        return Diagnostic{"cannot be read: " + file.errorString().toStdString(), source};
    const QByteArray bytes = file.read(max_bytes + 1);
    if (bytes.size() > max_bytes)
        return Diagnostic{fmt::format("the file is over the limit of {} bytes", max_bytes), source};

    QStringDecoder decoder{encoding_of(bytes), QStringConverter::Flag::Stateless};
    QString text = decoder(bytes);
    text.replace(QStringLiteral("\r\n"), QStringLiteral("\n")).replace(u'\r', u'\n');
    if (decoder.hasError() && stray == StrayBytes::refused) {
        const auto line = text.left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n') + 1;
        return Diagnostic{"this line is not UTF-8 or UTF-16 text; save the file as UTF-8", source,
                          static_cast<int>(line)};
    }
    return text.toStdString();
}

}  // namespace replab
