#include "core/data/random_bits.h"
#include "core/kernels/byte_marks.h"
#include "core/kernels/instruction_sets.h"

#include <QTest>

using namespace hazemap;

class ByteMarksTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void marksTheWantedBytesAtEveryLength() {
        kernels::forEachInstructionSet([](std::string_view) {
            std::string text;
            for (std::size_t length = 0; length < 200; ++length) {
                const std::vector<std::uint8_t> bits = kernels::markBytes(text, {',', '\xA6', '\n'});
                QVERIFY(bits.size() * 8 >= length + 64);
                for (std::size_t at = 0; at < bits.size() * 8; ++at) {
                    const bool wanted = at < length && (text[at] == ',' || text[at] == '\xA6' || text[at] == '\n');
                    QCOMPARE((bits[at / 8] >> at % 8 & 1) != 0, wanted);
                }
                text += ",\n\xA6xy;\0"[randomBits(1, length) % 7];
            }
        });
    }
};

QTEST_APPLESS_MAIN(ByteMarksTest)
#include "byte_marks_test.moc"
