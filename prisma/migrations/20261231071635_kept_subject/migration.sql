-- AlterTable
ALTER TABLE "User" ADD COLUMN     "keptSubject" "Subject";
