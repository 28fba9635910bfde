#include "app/system/gpu.h"

#include <QtGui/qtguiglobal.h>

#if defined(Q_OS_WIN)
#include <dxgi.h>
#include <wrl/client.h>
#elif !defined(Q_OS_MACOS) && QT_CONFIG(opengl)
#include <QDir>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#endif

namespace replab {

#if defined(Q_OS_WIN)

// Qt draws through Direct3D, on the first adapter.
QString gpu_name() {
    // Wine names a real card even where there is none, and its compiler refuses Qt's shaders.
    if (GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version") != nullptr) return {};
    Microsoft::WRL::ComPtr<IDXGIFactory1> factory;
    Microsoft::WRL::ComPtr<IDXGIAdapter1> adapter;
    DXGI_ADAPTER_DESC1 description{};
    if (FAILED(CreateDXGIFactory1(IID_PPV_ARGS(factory.GetAddressOf()))) ||
        FAILED(factory->EnumAdapters1(0, adapter.GetAddressOf())) ||
        FAILED(adapter->GetDesc1(&description)) || (description.Flags & DXGI_ADAPTER_FLAG_SOFTWARE) != 0)
        return {};
    return QString::fromWCharArray(description.Description);
}

#elif defined(Q_OS_MACOS)

// Every Mac that Qt 6 runs on has it.
QString gpu_name() {
    return QStringLiteral("Metal");
}

#elif QT_CONFIG(opengl)

QString gpu_name() {
    // Asking an emulated driver its name would load it, which is slow and takes much memory.
    if (QSysInfo::kernelType() == u"linux" &&
        QDir{"/dev"}.entryList({"dri", "dxg", "nvidia?"}, QDir::Dirs | QDir::System).isEmpty())
        return {};
    QOpenGLContext context;
    QOffscreenSurface surface;
    surface.create();
    if (!context.create() || !context.makeCurrent(&surface)) return {};
    return QString::fromLatin1(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
}

#else

QString gpu_name() {
    return {};
}

#endif

}  // namespace replab
