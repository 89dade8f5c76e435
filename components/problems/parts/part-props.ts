import type { PartFeedback, PartPrompt, PartResponse } from "@/lib/domain/problems/prompt";

export interface PartProps<Part extends PartPrompt = PartPrompt> {
  part: Part;
  response: PartResponse;
  onChange: (response: PartResponse) => void;
  feedback?: PartFeedback;
  locked: boolean;
}

export function toggled(response: PartResponse, index: number): PartResponse {
  return response.includes(index)
    ? response.filter((each) => each !== index)
    : [...response, index];
}
