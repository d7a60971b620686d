#include "ui/panels/style.h"

#include "ui/figures/theme.h"

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>

namespace hazemap {
namespace {

QPalette paletteOf(const Theme& theme, const QColor& faint) {
    QPalette palette(theme.chrome, theme.chrome);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    for (const auto role : {QPalette::Base, QPalette::ToolTipBase, QPalette::HighlightedText}) {
        palette.setColor(role, theme.canvas);
    }
    palette.setColor(QPalette::AlternateBase, theme.chrome);
    palette.setColor(QPalette::PlaceholderText, theme.mutedInk);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

QString styleSheetOf(const Theme& theme, const QColor& faint) {
    QFile file(QStringLiteral(":/window.qss"));
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@canvas", theme.canvas},
        {"@chrome", theme.chrome},
        {"@ink", theme.ink},
        {"@muted", theme.mutedInk},
        {"@faint", faint},
        {"@line", theme.line},
        {"@border", mix(theme.line, theme.mutedInk, 0.18)},
        {"@hover", mix(theme.chrome, theme.ink, 0.06)},
        {"@tint", mix(theme.canvas, theme.accent, 0.17)},
        {"@accent", theme.accent},
        {"@highlight", theme.highlight}};
    for (const auto& [name, colour] : colours) {
        sheet.replace(QLatin1String(name), colour.name());
    }
    return sheet;
}

/// Fusion, with what a style sheet cannot change.
class WindowStyle : public QProxyStyle {
public:
    WindowStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        // Scrolling a panel must not change the choices that pass under the pointer.
        return hint == SH_ComboBox_AllowWheelScrolling ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override {
        switch (which) {
        case SP_LineEditClearButton:
            return icon("close");
        case SP_MessageBoxQuestion:
        case SP_MessageBoxInformation:
            return icon("hazemap");
        case SP_MessageBoxWarning:
            return icon("warning");
        default:
            return QProxyStyle::standardIcon(which, option, widget);
        }
    }

    /// Fusion's own disabled icons are brighter than enabled ones on a dark background.
    QPixmap generatedIconPixmap(QIcon::Mode mode, const QPixmap& pixmap,
                                const QStyleOption* /*option*/) const override {
        QPixmap result = pixmap;
        if (mode == QIcon::Disabled) {
            QPainter painter(&result);
            painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
            painter.fillRect(result.rect(), withAlpha(Qt::black, 0.33));
        }
        return result;
    }
};

} // namespace

void applyAppearance(Appearance appearance) {
    // Read before the first palette of our own replaces the system's.
    static const Theme& system = Theme::current();
    const Theme& chosen = appearance == Appearance::Dark ? Theme::night() : Theme::light();
    const Theme& theme = appearance == Appearance::System ? system : chosen;
    const QColor faint = mix(theme.chrome, theme.mutedInk, 0.55);

    QApplication::setStyle(new WindowStyle);
    QApplication::setFont(Theme::font(12));
    QApplication::setPalette(paletteOf(theme, faint));
    QApplication::setWindowIcon(icon("hazemap"));
    qApp->setStyleSheet(styleSheetOf(theme, faint));
}

Appearance storedAppearance() {
    return static_cast<Appearance>(QSettings().value("appearance").toInt());
}

QIcon icon(const char* name) {
    const QString path = QStringLiteral(":/icons/%1.svg").arg(QLatin1String(name));
    return QFile::exists(path) ? QIcon(path) : QIcon();
}

void setRole(QWidget* widget, const char* role) {
    widget->setProperty("role", QLatin1String(role));
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

QLabel* makeLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    setRole(label, role);
    return label;
}

QPushButton* makeButton(const QString& text, const char* role) {
    auto* button = new QPushButton(withoutMnemonic(text));
    button->setAutoDefault(false);
    setRole(button, role);
    if (qstrcmp(role, "link") == 0) {
        button->setCursor(Qt::PointingHandCursor);
    }
    return button;
}

QToolButton* makeDisclosure(const QString& text, QWidget* details) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setIcon(icon("right"));
    button->setIconSize({12, 12});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setCheckable(true);
    setRole(button, "disclosure");
    details->hide();
    QObject::connect(button, &QToolButton::toggled, details, [button, details](bool open) {
        button->setIcon(icon(open ? "down" : "right"));
        details->setVisible(open);
    });
    return button;
}

void letShrink(QWidget* widget) {
    QSizePolicy policy = widget->sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    widget->setSizePolicy(policy);
}

QString withoutMnemonic(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

} // namespace hazemap
