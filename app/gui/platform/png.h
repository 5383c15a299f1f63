#pragma once

#include <QBuffer>
#include <QImage>

namespace twenty48 {

inline QByteArray toPng(const QImage& picture)
{
    QBuffer png;
    picture.save(&png, "png");
    return png.data();
}

} // namespace twenty48
